#include "engine/sys/calendar.hpp"
#include "replay/match_replay.hpp"
#include "screens/records/game_report.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"
#include "screens/versus/match_panels.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

/// One game of the history, and what can be done with it.
class PastGameScreen final : public PageScreen {
public:
    PastGameScreen(Context& context, bool confirmsDelete)
        : PageScreen(context, tr(context.mode->title),
                     confirmsDelete ? Next::PastGame : Next::History),
          m_past(context.past.value()), m_confirmsDelete(confirmsDelete) {
        if (confirmsDelete) {
            addLink(tr("Keep it"), lastRow().moved({0, -46}), Next::PastGame);
            addAction({tr("Delete it for good"), [this] { return erase(); }}, lastRow());
            return;
        }
        addActions(replayActions(context, m_past.rerun.replay(), Next::PastGame),
                   lastRow().moved({0, -92}));
        Actions fileActions{{tr("Export"), [this] { return exportCopy(); }},
                            {tr("Delete"), [] { return Next::ConfirmDelete; }}};
        const std::optional<profile::Score> score =
            profile::scoreProvedBy(m_past.rerun, m_past.game.file);
        if (score && !context.profile.hasScoreFor(score->replay)) {
            fileActions.push_back({tr("Restore score"), [this, score] { return restore(*score); }});
        }
        addActions(fileActions, lastRow().moved({0, -46}));
        addLink(tr("Back"), lastRow(), Next::History);
    }

private:
    Next restore(const profile::Score& score) {
        const std::optional<int> place = context().profile.placeOf(score);
        context().profile.addScore(score);
        context().tell(place ? tr("The score is back, in place {}.", *place + 1)
                             : tr("The score is in config.xml, but not among the best five."));
        return Next::PastGame;
    }

    std::optional<Next> exportCopy() {
        try {
            context().tell(tr("Exported to {}",
                              profile::exportGame(context().profile.home(), m_past.game).string()));
        } catch (const engine::FileError& error) {
            context().tell(error.what());
        }
        return std::nullopt;
    }

    Next erase() {
        try {
            profile::deleteGame(m_past.game);
            context().profile.reload(); // A score may have lost its proof.
        } catch (const engine::FileError& error) {
            context().tell(error.what());
        }
        return Next::History;
    }

    void drawBody(Canvas& canvas) const override {
        const profile::PastGame& game = m_past.game;
        drawText(canvas,
                 fmt::format("{}  ·  {}, {}  ·  {}",
                             engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M"),
                             tr(profile::nameOf(game.result.kind)), tr(game.outcome()),
                             game.name.empty() ? tr("no name") : shownName(game.name)),
                 {body.left, 122}, art().plain(15));
        drawText(canvas, game.headline(), {body.right(), 80},
                 art().strong(42).in(theme().accent).aligned(Align::Right));
        const Rect report{body.left, 146, body.width, 360};
        const auto& match = m_past.rerun.replay()->match;
        match ? drawMatchReport(canvas, art(), report, match->header, match->match)
              : drawGameReport(canvas, art(), report, m_past.rerun.timeline());
        if (m_confirmsDelete) {
            drawText(canvas,
                     context().profile.hasScoreFor(game.file.filename().string())
                         ? tr("Delete this replay? Its score stays, but is no longer verified.")
                         : tr("Delete this replay?"),
                     {body.left, 538}, art().strong(18).in(theme().danger));
        }
    }

    const Context::Past& m_past;
    bool m_confirmsDelete;
};

} // namespace

ScreenPointer pastGameScreen(Context& context, bool confirmsDelete) {
    return std::make_unique<PastGameScreen>(context, confirmsDelete);
}

} // namespace screens
