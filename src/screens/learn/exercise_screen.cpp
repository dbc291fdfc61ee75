#include "screens/learn/exercise_cards.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/routes.hpp"
#include "view/board/well_view.hpp"
#include "view/game_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {

namespace {

using profile::Command;

/// Plays the exercises of a series: lessons, puzzles, openers, or mistakes to revisit.
class ExerciseScreen final : public Screen {
public:
    /// The training lasts through a visit to the analysis board.
    static Route route(const std::shared_ptr<learn::Training>& training, const Route& back) {
        return routeTo<ExerciseScreen>("exercise", training, back);
    }

    ExerciseScreen(Services& services, std::shared_ptr<learn::Training> training, Route back)
        : m_services(services), m_back(std::move(back)), m_shared(std::move(training)),
          m_training(*m_shared) {
        services.launcher.leave();
    }

    std::optional<Route> handle(const Event& event) override {
        if (m_menu) {
            return m_menu->handle(event);
        }
        if (const auto* const down = event.freshPress()) {
            return press(*down, event.time);
        }
        if (const auto* const up = event.as<engine::MouseUp>()) {
            return click(m_services.input.onPage(up->at), event.time);
        }
        std::optional<learn::Practice>& practice = m_training.practice();
        if (const auto* const up = event.as<engine::KeyUp>(); up != nullptr && practice) {
            practice->release(up->key, event.time);
        } else if (event.interrupts() && practice) {
            practice->letGoOfKeys(event.time);
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override try {
        const rules::Events events = m_training.update(now);
        const std::optional<learn::Practice>& practice = m_training.practice();
        if (!practice) {
            return std::nullopt;
        }
        if (!m_view) {
            m_services.log("exercise " + practice->exercise().id);
        }
        if (!m_view || std::ranges::any_of(events, [](const rules::Event& event) {
                return std::holds_alternative<rules::Rewound>(event);
            })) {
            m_view.emplace(m_services.art, practice->game(), 0, now);
        }
        logEvents(m_services, events);
        m_services.sounds.play(m_view->update(events, now));
        announce(practice->verdict().kind);
        return std::nullopt;
    } catch (const engine::FileError& damage) {
        m_services.tell(damage.what());
        return m_back;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_view && m_view->isAnimating() ? engine::nextFrame : m_training.idleTime();
    }

    [[nodiscard]] Ambience ambience() const override {
        return {.showsBoard = true, .mood = {&view::sceneOf(*rules::modes::zen)}};
    }

    [[nodiscard]] view::Hints hints() const override {
        if (m_menu) {
            return m_menu->hints();
        }
        if (m_training.practice()) {
            return hintsFor(m_services, m_training.occasion());
        }
        return {{{capOf(m_services, Command::Pause)}, tr("Back")}};
    }

    void draw(Canvas& canvas) const override {
        const Places room = places();
        if (!m_view) {
            drawCard(canvas, m_services.art, room.card);
            view::drawLine(canvas, tr("Looking for one…"), room.card,
                           m_services.art.plain(17).aligned(Align::Centre));
            return;
        }
        drawBoard(canvas, room.board, *m_view);
        canvas.setView(m_services.input.page().view);
        drawExerciseCard(canvas, m_services, room.card, m_training);
        if (room.steps) {
            drawStepsCard(canvas, m_services.art, *room.steps, m_training.series().steps());
        }
        if (m_menu) {
            m_menu->draw(canvas);
        }
    }

private:
    struct Places {
        Rect card;
        Rect board;
        std::optional<Rect> steps{};
    };

    [[nodiscard]] Places places() const {
        const view::Page page = m_services.input.page();
        Rect rest =
            view::inset(areaAbove(m_services, hintsFor(m_services, m_training.occasion())), 20, 14);
        if (page.isTall) {
            const Rect card = view::cutTop(rest, 330, 8);
            return {card, rest};
        }
        const bool hasSteps = rest.width > 1200 && m_training.series().steps().size() > 1;
        rest = Rect::around(rest.centre(),
                            {std::min(rest.width, hasSteps ? 1360.0F : 1060.0F), rest.height});
        Places room{view::cutRight(rest, 350, 8), rest};
        if (hasSteps) {
            room.steps = view::cutLeft(room.board, 280, 8);
            // The card is only as tall as its list, and leaves the scene in view.
            room.steps->height = std::min(
                rest.height, 80 + 54 * static_cast<float>(m_training.series().steps().size()));
        }
        return room;
    }

    void drawBoard(Canvas& canvas, const Rect& area, const view::GameView& game) const {
        const learn::Practice& practice = m_training.practice().value();

        // There are no figures to put in rows, so the hold and the queue always stand beside the
        // well.
        view::Page page = m_services.input.page();
        page.isTall = false;
        // The queue's part of the frame is only as long as the exercise needs.
        rules::GameSpec spec = practice.game().spec();
        spec.rules.previews =
            std::min(spec.rules.previews, static_cast<int>(practice.exercise().queue.size()) - 1);
        const view::PlayLayout layout(spec, page, area);
        const bool needsHold = !practice.occasion().unhinted.contains(rules::Action::Hold);
        const view::ViewOptions options{
            .board = {.smoothFall = false,
                      .ghost = m_services.profile.settings().isOn(Setting::Ghost),
                      .showsEnd = false},
            .preview = spec.rules.previews > 0,
            .hold = needsHold || practice.game().hold()};
        game.drawBack(canvas, layout, options);
        canvas.setView(layout.board.view);
        const float strength = practice.isShowing() ? 1 : practice.exercise().guidance;
        for (const bot::Placement& outline : practice.guide().outlines()) {
            view::WellView(canvas, m_services.art, layout.board)
                .drawTarget(outline.piece, strength);
        }
        game.drawFront(canvas, layout, options);
    }

    std::optional<Route> press(const engine::KeyDown& down, Millis at) {
        const Key key = playKeyOf(m_services, down);
        const std::optional<Command> command = m_services.profile.settings().commandOf(key);
        if (command == Command::Pause && engine::isOnPad(key) && m_training.practice()) {
            openMenu(at);
            return std::nullopt;
        }
        if (command == Command::Pause || key == Key::Escape) {
            return m_back;
        }
        if (m_training.hasVerdict() && engine::isEnter(menuKeyOf(down))) {
            return confirm(at);
        }
        std::optional<learn::Practice>& practice = m_training.practice();
        if (!practice) {
            return std::nullopt;
        }
        if (command == Command::PerfectClear) {
            return perform(Command::Analyse);
        }
        if (command) {
            practice->press(key, at);
            return std::nullopt;
        }
        return perform(m_services.keymap.commandOf(key, m_training.occasion()));
    }

    /// Performs one of the commands that have fixed keys. There must be a practice.
    std::optional<Route> perform(std::optional<Command> command) {
        const Millis now = m_services.input.now;
        if (command == Command::Analyse) {
            return routes::analysis(m_training.analyse(now), route(m_shared, m_back));
        }
        if (command == Command::Lesson) {
            m_training.practice().value().letGoOfKeys(now);
            return routes::exercise(learn::courseFrom(*m_training.series().lesson()),
                                    route(m_shared, m_back));
        }
        if (command == Command::CopyFumen) {
            copySolution(m_training.practice().value().exercise());
        }
        return command == Command::Skip ? goOn(m_training.skip()) : std::nullopt;
    }

    /// A gamepad has no buttons to spare for the fixed keys, so a menu offers their commands.
    void openMenu(Millis at) {
        m_training.practice().value().letGoOfKeys(at);
        const auto action = [this](const std::string& label, std::optional<Command> command) {
            return Action{label, [this, command] {
                              m_menu.reset();
                              return perform(command);
                          }};
        };
        const Action playOn = action(tr("Play on"), std::nullopt);
        Actions actions{playOn, action(tr("Skip"), Command::Skip)};
        if (m_training.series().lesson() != nullptr) {
            actions.push_back(action(tr("Lesson"), Command::Lesson));
        }
        actions.push_back(action(tr("Analyse"), Command::Analyse));
        actions.push_back(action(tr("Copy fumen"), Command::CopyFumen));
        actions.push_back({tr("Leave"), [this] { return m_back; }});
        m_menu.emplace(m_services,
                       Overlay::Contents{.title = tr("Menu"), .actions = actions, .back = playOn});
    }

    std::optional<Route> click(Vec2 point, Millis at) {
        const Places room = places();
        if (m_training.hasVerdict() && room.card.contains(point)) {
            return confirm(at);
        }
        const std::optional<std::size_t> step =
            room.steps ? stepAt(point, *room.steps, m_training.series().steps()) : std::nullopt;
        return step ? goOn(m_training.goTo(*step)) : std::nullopt;
    }

    std::optional<Route> confirm(Millis at) { return goOn(m_training.confirm(at)); }

    std::optional<Route> goOn(bool hasMore) {
        m_services.sounds.play(view::Effect::MenuAccept);
        if (!m_training.practice()) {
            m_view.reset();
        }
        if (hasMore) {
            return std::nullopt;
        }
        const learn::MenuMaker sequel = m_training.series().sequel();
        return sequel ? routes::learnMenu(sequel, m_back) : m_back;
    }

    void copySolution(const learn::Exercise& exercise) const try {
        m_services.window.copyText(learn::fumenOfSolution(exercise));
        m_services.tell(tr("The solution was copied as a fumen code."));
    } catch (const std::invalid_argument& error) {
        m_services.tell(tr("Nothing was copied: {}", error.what()));
    }

    void announce(learn::Verdict::Kind verdict) {
        if (verdict != m_announced && verdict != learn::Verdict::Kind::Open) {
            const bool isSolved = verdict == learn::Verdict::Kind::Solved;
            m_services.log(isSolved ? "solved" : "missed");
            m_services.sounds.play(isSolved ? view::Effect::Record : view::Effect::Fault);
        }
        m_announced = verdict;
    }

    Services& m_services;
    Route m_back;
    std::shared_ptr<learn::Training> m_shared;
    learn::Training& m_training;
    std::optional<view::GameView> m_view;
    std::optional<Overlay> m_menu;
    learn::Verdict::Kind m_announced = learn::Verdict::Kind::Open;
};

} // namespace

Route routes::exercise(const learn::SeriesMaker& series, const Route& back) {
    return {"exercise", [series, back](Services& services) {
                const auto training = std::make_shared<learn::Training>(
                    series(services.learner), services.profile.settings());
                return ExerciseScreen::route(training, back).make(services);
            }};
}

} // namespace screens
