#include "coach/review.hpp"
#include "learn/menus.hpp"
#include "notation/notation.hpp"
#include "screens/results/costliest_moment.hpp"
#include "screens/results/game_actions.hpp"
#include "screens/results/game_chart.hpp"
#include "screens/results/summary.hpp"
#include "screens/shell/cursor.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/routes.hpp"
#include "view/panels/hints.hpp"
#include "view/scene/scenes.hpp"
#include "view/sound/cues.hpp"

#include <array>
#include <cassert>
#include <cmath>
#include <memory>

namespace screens {
namespace {

std::string nameOfPlace(int place) {
    const std::array<std::string, profile::tableSize> names{tr("First place"), tr("Second place"),
                                                            tr("Third place"), tr("Fourth place"),
                                                            tr("Fifth place")};
    return names.at(place);
}

/// Words the distance between two scores of one ranking. Where time decides, both must have one.
std::string marginBetween(const profile::Score& one, const profile::Score& other) {
    if (!one.ranking.mode->isRankedByTime()) {
        return engine::groupedDigits(std::abs(one.points - other.points));
    }
    const double milliseconds = static_cast<double>(one.time.value()) - other.time.value();
    return engine::decimalText(std::abs(milliseconds) / 1000, 3) + " s";
}

/// Everything about the game that has just ended, and what to do next.
class ResultsScreen final : public FormScreen {
public:
    explicit ResultsScreen(Services& services)
        : FormScreen(services, routes::menu()), m_current(services.current),
          m_replay(services.current.session().recorder().replay()),
          m_chart(m_replay,
                  m_current.best() ? services.profile.proofOf(*m_current.best()) : nullptr),
          m_moment(m_replay, services.learner.ownOpeners()) {
        assert(game().isOver());
    }

    void begin(const std::optional<Cursor>& cursor) override {
        FormScreen::begin(cursor);

        if (m_current.wantsName()) {
            askForName();
        }
    }

    std::optional<Route> handle(const Event& event) override {
        const bool mayBeTyping = hasOverlay() && !services().input.isOnPad();
        if (!mayBeTyping && commandInMenu(services(), event) == profile::Command::Restart) {
            return beginNewGame(services());
        }
        return FormScreen::handle(event);
    }

    std::optional<Route> update(Millis /*now*/) override {
        if (m_isWorking) {
            m_isWorking = m_chart.readMore() || m_moment.workMore();
            if (!m_isWorking) {
                services().learner.addCardsOf(m_moment.review());
                services().log("results ready");
            }
        }

        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_isWorking ? 1 : engine::forever; }

    [[nodiscard]] Ambience ambience() const override { return {.mood = {&view::sceneOf(game())}}; }

private:
    [[nodiscard]] const rules::Game& game() const { return m_current.session().game(); }
    [[nodiscard]] bool isRecord() const { return m_current.place() == 0; }

    void build() override {
        const PlayedGame played{m_replay, [this] { return m_current.session().recorder().bytes(); },
                                [this] { return m_moment.piece().value_or(0); }};
        Actions others = actionsOn(services(), played, routes::gameOver());
        others.push_back({tr("Records"), [] { return routes::records(routes::gameOver()); }});
        if (m_current.place()) {
            others.push_back(staying(
                tr("Change name"), [this] { askForName(); }, Key::N));
        }
        m_layout.emplace(content(), isTall(), others.size() + 2);
        addButton({tr("Play again"), [this] { return beginNewGame(services()); }},
                  m_layout->buttons.front(), capOf(services(), profile::Command::Restart).text);
        for (const Action& action : others) {
            addButton(action, m_layout->buttons.at(form().size()));
        }
        addButton({tr("Menu"), routes::menu}, m_layout->buttons.back(), "Esc");
    }

    void askForName() {
        const Action save = closing(tr("Save"), [this] { m_current.confirmName(); });
        const Action pickLetters = staying(tr("Pick the letters"), [this] {
            askForName(); // That gives the focus back to the field.
            services().showKeyboard();
        });
        const Overlay::Field field{
            .text = [this] { return m_current.name(); },
            .maxLength = profile::maxNameLength,
            .onChange = [this](const std::string& name) { m_current.setName(name); },
            .onEnter = save.perform};
        openOverlay({.title = tr("Your name"),
                     .text = tr("This score and the next ones are stored under it."),
                     .actions = {save, pickLetters},
                     .back = save,
                     .field = field});
    }

    [[nodiscard]] std::string verdict() const {
        const session::Session& session = m_current.session();
        if (session.kind() != replay::Kind::Game) {
            return tr("Practice is not ranked.");
        }
        if (!profile::isRanked(game().spec(), session.recorder().result())) {
            const bool earnsPraise = game().flags().forgivesTopOut && game().lines() > 0;
            return earnsPraise ? tr("Well played") : tr("Game over");
        }
        const profile::Score score = m_current.score();
        const std::optional<profile::Score>& best = m_current.best();
        if (!best || (game().mode().isRankedByTime() && !best->time)) {
            return isRecord() ? tr("Your first record!") : tr("Game over");
        }
        if (isBetter(score, *best)) {
            return tr("New best, by {}", marginBetween(score, *best));
        }
        return isBetter(*best, score) ? tr("{} behind your best", marginBetween(score, *best))
                                      : tr("Level with your best");
    }

    [[nodiscard]] Summary summary() const {
        const profile::Score score = m_current.score();
        const bool hasResult = !game().mode().isRace() || game().state() == rules::State::Won;
        std::string remark = tr(notation::reasonFor(game().ending().value()));
        if (const std::optional<int> place = m_current.place()) {
            remark += " " + tr("{}, as {}.", nameOfPlace(*place), profile::storedName(score.name));
        }
        return {.title = titleOf(score.ranking),
                .headline = hasResult ? resultOf(score)
                                      : engine::counted(game().lines(), "{} line", "{} lines"),
                .verdict = verdict(),
                .isTriumph = isRecord(),
                .remark = remark,
                .figures =
                    keyFiguresOf(m_current.session().timeline(), services().profile.settings())};
    }

    void drawBehindForm(Canvas& canvas) const override {
        m_chart.draw(canvas, art(), m_layout->chart, m_moment.piece());
        m_moment.draw(canvas, art(), m_layout->aside);

        drawSummary(canvas, art(), *m_layout, summary());
    }

    [[nodiscard]] view::Hints formHints() const override {
        view::Hints hints = FormScreen::formHints();
        hints.back().action = tr("Menu");
        return hints;
    }

    session::CurrentGame& m_current;
    replay::SharedReplay m_replay;
    GameChart m_chart;
    CostliestMoment m_moment;
    bool m_isWorking = true;
    std::optional<ReportLayout> m_layout;
};

} // namespace

Route routes::gameOver() {
    return {"game-over", [](Services& services) -> std::unique_ptr<Screen> {
                // A beginner needs a next step more than charts, which Records has all the same.
                if (const rules::Game& game = services.current.session().game();
                    &game.mode() == rules::modes::firstGame) {
                    return learnMenu(learn::afterFirstGame(services.learner, game), learning())
                        .make(services);
                }
                if (!services.current.wantsName()) {
                    services.current.leave();
                }
                return std::make_unique<ResultsScreen>(services);
            }};
}

} // namespace screens
