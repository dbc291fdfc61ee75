#include "engine/sys/calendar.hpp"
#include "profile/history/history.hpp"
#include "replay/match_replay.hpp"
#include "screens/records/game_report.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

namespace screens {
namespace {

struct OpenedGame {
    profile::PastGame game;
    /// The rerun is at the game's end.
    replay::Rerun rerun;
};

/// One game of the history, and what can be done with it.
class PastGameScreen final : public PageScreen {
public:
    /// The page offers its actions, or asks whether to delete the game.
    enum class State : std::uint8_t { Offering, ConfirmingDelete };

    /// The routes share the opened game, so that a return to this page need not verify it again.
    static Route route(const std::shared_ptr<const OpenedGame>& past, State state) {
        return routeTo<PastGameScreen>(state == State::Offering ? "past-game" : "confirm", past,
                                       state);
    }

    PastGameScreen(Services& services, const std::shared_ptr<const OpenedGame>& past, State state)
        : PageScreen(services, tr(services.memory.mode->title),
                     state == State::Offering ? routes::history() : route(past, State::Offering)),
          m_past(past), m_state(state) {
        if (state == State::Offering) {
            addOffers();
        } else {
            addLink(tr("Keep it"), lastRow().moved({0, -46}), backRoute());
            addAction({tr("Delete it for good"), [this] { return erase(); }}, lastRow());
        }
    }

private:
    void addOffers() {
        addActions(
            replayActions(services(), m_past->rerun.replay(), route(m_past, State::Offering)),
            lastRow().moved({0, -92}));
        Actions fileActions{
            {tr("Export"), [this] { return exportCopy(); }},
            {tr("Delete"), [this] { return route(m_past, State::ConfirmingDelete); }}};
        const std::optional<profile::Score> score =
            profile::scoreProvedBy(m_past->rerun, m_past->game.file);
        if (score && !services().profile.hasScoreFor(score->replay)) {
            fileActions.push_back({tr("Restore score"), [this, score] { return restore(*score); }});
        }
        addActions(fileActions, lastRow().moved({0, -46}));
        addBack();
    }

    Route restore(const profile::Score& score) {
        const std::optional<int> place = services().profile.placeOf(score);
        services().profile.addScore(score);
        services().tell(place ? tr("The score is back, in place {}.", *place + 1)
                              : tr("The score is in config.xml, but not among the best five."));
        return route(m_past, State::Offering);
    }

    std::optional<Route> exportCopy() {
        try {
            services().tell(
                tr("Exported to {}",
                   profile::exportGame(services().profile.home(), m_past->game).string()));
        } catch (const engine::FileError& error) {
            services().tell(error.what());
        }
        return std::nullopt;
    }

    Route erase() {
        try {
            profile::deleteGame(m_past->game);
            services().profile.reload(); // A score may have lost its proof.
        } catch (const engine::FileError& error) {
            services().tell(error.what());
        }
        return routes::history();
    }

    void drawBody(Canvas& canvas) const override {
        const profile::PastGame& game = m_past->game;
        drawText(canvas,
                 fmt::format("{}  ·  {}, {}  ·  {}",
                             engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M"),
                             tr(profile::nameOf(game.result.kind)), tr(game.outcome()),
                             game.name.empty() ? tr("no name") : shownName(game)),
                 {body.left, 122}, art().plain(15));
        drawText(canvas, game.headline(), {body.right(), 80},
                 art().strong(42).in(theme().accent).aligned(Align::Right));
        const Rect report{body.left, 146, body.width, 360};
        if (const auto& match = m_past->rerun.replay()->match) {
            drawMatchReport(canvas, art(), report, match->header, match->match);
        } else {
            drawGameReport(canvas, art(), report, m_past->rerun.timeline());
        }
        if (m_state == State::ConfirmingDelete) {
            drawText(canvas,
                     services().profile.hasScoreFor(game.file.filename().string())
                         ? tr("Delete this replay? Its score stays, but is no longer verified.")
                         : tr("Delete this replay?"),
                     {body.left, 538}, art().strong(18).in(theme().danger));
        }
    }

    std::shared_ptr<const OpenedGame> m_past;
    State m_state;
};

} // namespace

Route routes::pastGame(const profile::PastGame& game, replay::Rerun rerun) {
    const auto past = std::make_shared<const OpenedGame>(OpenedGame{game, std::move(rerun)});
    return PastGameScreen::route(past, PastGameScreen::State::Offering);
}

} // namespace screens
