#include "screens/results/game_actions.hpp"

#include "coach/transcript.hpp"
#include "learn/board/boards.hpp"
#include "profile/history/history.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"

namespace screens {
namespace {

void exportCopy(Services& services, const PlayedGame& game) try {
    services.tell(
        tr("Exported to {}", profile::exportGame(services.profile.home(), game.bytes()).string()));
} catch (const std::runtime_error& error) {
    services.tell(error.what());
}

void copyFumen(Services& services, const PlayedGame& game) try {
    services.window.copyText(coach::fumenOf(coach::transcriptOf(game.replay)));
    services.tell(tr("The game was copied as a fumen code."));
} catch (const std::invalid_argument& error) {
    services.tell(tr("Nothing was copied: {}", error.what()));
}

} // namespace

Actions actionsOn(Services& services, const PlayedGame& game, const Route& back) {
    const replay::SharedReplay& replay = game.replay;
    const rules::GameSpec& spec = replay->header.spec;
    const auto analyse = [game, back] {
        return routes::analysis(learn::boardOfReplay(game.replay, game.piece()), back);
    };
    Actions actions{{tr("Review"), [replay, back] { return routes::review(replay, back); }, Key::V},
                    {tr("Watch"), [replay, back] { return routes::watch(replay, back); }, Key::W},
                    {tr("Analyse"), analyse, Key::B}};
    if (std::optional<Action> board = backToAnalysis(services, spec)) {
        actions.push_back(*board);
    } else if (!replay->match && !spec.isReported) {
        actions.push_back({tr("Same pieces"),
                           [spec, &services] { return beginSamePieces(services, spec); }, Key::S});
    }
    actions.push_back(staying(tr("Export"), [game, &services] { exportCopy(services, game); }));
    if (spec.rules.width == rules::standardWidth) {
        actions.push_back(
            staying(tr("Copy fumen"), [game, &services] { copyFumen(services, game); }));
    }
    return actions;
}

} // namespace screens
