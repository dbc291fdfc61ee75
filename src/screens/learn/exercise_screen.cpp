#include "screens/learn/exercise_cards.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/routes.hpp"
#include "session/event_log.hpp"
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
        if (const auto* const down = event.as<engine::KeyDown>();
            down != nullptr && !down->repeat) {
            return press(*down, event.time);
        }
        const auto* const click = event.as<engine::MouseUp>();
        if (click != nullptr && m_training.hasVerdict() &&
            places().card.contains(m_services.input.onPage(click->at))) {
            return confirm(event.time);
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
        for (const rules::Event& event : events) {
            m_services.log(session::describe(event));
        }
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
        if (const std::optional<learn::Practice>& practice = m_training.practice()) {
            return hintsFor(m_services, practice->occasion());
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
    }

private:
    struct Places {
        Rect card;
        Rect board;
        std::optional<Rect> steps{};
    };

    [[nodiscard]] Places places() const {
        const view::Page page = m_services.input.page();
        Rect rest = view::inset(areaAbove(m_services, hints()), 20, 14);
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
        }
        return room;
    }

    void drawBoard(Canvas& canvas, const Rect& area, const view::GameView& game) const {
        const learn::Practice& practice = m_training.practice().value();

        // There are no figures to put in rows, so the hold and the queue always stand beside the
        // well.
        view::Page page = m_services.input.page();
        page.isTall = false;
        const view::PlayLayout layout(practice.game().spec(), page, area);
        const view::ViewOptions options{
            .board = {.smoothFall = false,
                      .ghost = m_services.profile.settings().isOn(Setting::Ghost),
                      .showsEnd = false}};
        game.drawBack(canvas, layout, options);
        canvas.setView(layout.board.view);
        const float strength = practice.isShowing() ? 1 : practice.exercise().guidance;
        for (const bot::Placement& outline : practice.guide().outlines) {
            view::WellView(canvas, m_services.art, layout.board)
                .drawTarget(outline.piece, strength);
        }
        game.drawFront(canvas, layout, options);
    }

    std::optional<Route> press(const engine::KeyDown& down, Millis at) {
        const Key key = playKeyOf(m_services, down);
        const std::optional<Command> command = m_services.profile.settings().commandOf(key);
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
        const std::optional<Command> offered =
            m_services.keymap.commandOf(key, practice->occasion());
        if (offered == Command::Analyse || command == Command::PerfectClear) {
            return routes::analysis(m_training.analyse(at), route(m_shared, m_back));
        }
        if (command) {
            practice->press(key, at);
        } else if (offered == Command::CopyFumen) {
            copySolution(practice->exercise());
        }
        return std::nullopt;
    }

    std::optional<Route> confirm(Millis at) {
        m_services.sounds.play(view::Effect::MenuAccept);
        const bool goesOn = m_training.confirm(at);
        if (!m_training.practice()) {
            m_view.reset();
        }
        return goesOn ? std::nullopt : std::optional(m_back);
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
