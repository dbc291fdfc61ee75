#include "engine/sys/calendar.hpp"
#include "engine/sys/text.hpp"
#include "profile/history/history.hpp"
#include "replay/match_replay.hpp"
#include "screens/results/costliest_moment.hpp"
#include "screens/results/game_actions.hpp"
#include "screens/results/game_chart.hpp"
#include "screens/results/summary.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"

#include <fmt/format.h>

#include <memory>

namespace screens {
namespace {

struct OpenedGame {
    profile::PastGame game;
    /// The rerun is at the game's end.
    replay::Rerun rerun;
};

/// One game of the records, and what can be done with it.
class PastGameScreen final : public FormScreen {
public:
    /// The routes share the opened game, so that a return to this screen need not verify it again.
    static Route route(const std::shared_ptr<const OpenedGame>& past, const Route& back) {
        return routeTo<PastGameScreen>("past-game", past, back);
    }

    PastGameScreen(Services& services, const std::shared_ptr<const OpenedGame>& past,
                   const Route& back)
        : FormScreen(services, back), m_past(past), m_chart(past->rerun.replay(), nullptr),
          m_moment(past->rerun.replay(), services.learner.ownOpeners()),
          m_isReading(!past->game.isMatch()) {}

    std::optional<Route> update(Millis /*now*/) override {
        m_isReading = m_isReading && (m_chart.readMore() || m_moment.workMore());
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_isReading ? 1 : engine::forever; }

private:
    [[nodiscard]] Route here() const { return route(m_past, backRoute()); }

    void build() override {
        const PlayedGame played{
            m_past->rerun.replay(),
            [this] { return engine::readFile(m_past->game.file, replay::maxMebibytes); },
            [this] { return m_moment.piece().value_or(0); }};
        Actions actions = actionsOn(services(), played, here());
        actions.push_back(staying(tr("Delete"), [this] { askToDelete(); }));
        const std::optional<profile::Score> score =
            profile::scoreProvedBy(m_past->rerun, m_past->game.file);
        if (score && !services().profile.hasScoreFor(score->replay)) {
            actions.push_back({tr("Restore score"), [this, score] { return restore(*score); }});
        }

        m_layout.emplace(content(), isTall(), actions.size());
        for (const Action& action : actions) {
            addButton(action, m_layout->buttons.at(form().size()));
        }
    }

    Route restore(const profile::Score& score) {
        const std::optional<int> place = services().profile.placeOf(score);
        services().profile.addScore(score);
        services().tell(place ? tr("The score is back, in place {}.", *place + 1)
                              : tr("The score is in config.xml, but not among the best five."));
        return here();
    }

    void askToDelete() {
        const Action keep = closing(tr("Keep it"), [this] { logScreen(services(), "past-game"); });
        const bool hasScore = services().profile.hasScoreFor(m_past->game.file.filename().string());
        logScreen(services(), "confirm");
        openOverlay({.title = tr("Delete this replay?"),
                     .text = hasScore ? tr("Its score stays, but is no longer verified.") : "",
                     .actions = {keep, {tr("Delete it for good"), [this] { return erase(); }}},
                     .back = keep});
    }

    Route erase() {
        try {
            profile::deleteGame(m_past->game);
            services().profile.reload(); // A score may have lost its proof.
        } catch (const engine::FileError& error) {
            services().tell(error.what());
        }
        return backRoute();
    }

    void drawBehindForm(Canvas& canvas) const override {
        const profile::PastGame& game = m_past->game;
        const rules::Timeline& timeline = m_past->rerun.timeline();
        Summary summary{.title = session::titleOf(game.header.spec, game.result.kind),
                        .headline = engine::capitalised(game.headline()),
                        .verdict = game.name.empty() ? tr("no name") : shownName(game),
                        .remark = fmt::format(
                            "{} · {}", engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M"),
                            tr(game.outcome()))};
        if (game.result.kind == replay::Kind::Imported) {
            summary.remark += " · " + session::sourceOf(game.header);
        }
        if (const auto& match = m_past->rerun.replay()->match) {
            summary.picture = pictureOfMatch(game.header, game.result.state == rules::State::Won);
            drawMatchReport(canvas, art(), m_layout->besideSummary(), match->header, match->match);
        } else {
            summary.figures = keyFiguresOf(timeline, services().profile.settings());
            m_chart.draw(canvas, art(), m_layout->chart, m_moment.piece());
            m_moment.draw(canvas, art(), m_layout->aside);
        }
        drawSummary(canvas, art(), *m_layout, summary);
    }

    std::shared_ptr<const OpenedGame> m_past;
    GameChart m_chart;
    CostliestMoment m_moment;
    bool m_isReading;
    std::optional<ReportLayout> m_layout;
};

} // namespace

Route routes::pastGame(const profile::PastGame& game, replay::Rerun rerun, const Route& back) {
    return PastGameScreen::route(
        std::make_shared<const OpenedGame>(OpenedGame{game, std::move(rerun)}), back);
}

} // namespace screens
