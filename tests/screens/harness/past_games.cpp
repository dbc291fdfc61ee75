#include "screens/harness/past_games.hpp"

#include "profile/history/replay_files.hpp"
#include "support/recordings.hpp"

namespace testing {
namespace {

/// A game that is not over yet is lost, by dropping each piece where it enters.
replay::Recorder finished(replay::Recorder recorder) {
    for (rules::Events events; !recorder.game().isOver(); events.clear()) {
        recorder.letPass(200, events);
        for (const rules::KeyChange change : {rules::KeyChange::Press, rules::KeyChange::Release}) {
            recorder.make(rules::KeyEvent{rules::Action::HardDrop, change}, events);
        }
    }
    recorder.seal("Player");
    return recorder;
}

std::vector<replay::Recorder> playPastGames() {
    std::vector<replay::Recorder> games;
    for (const rules::Time gap : {98, 80, 88, 70, 52, 60}) {
        games.push_back(
            finished(tidyGame({rules::modes::sprint, {.seed = games.size() + 1}}, 200, gap)));
    }
    for (const int pieces : {25, 60, 45}) {
        games.push_back(finished(tidyGame({rules::modes::classic}, pieces)));
    }
    return games;
}

} // namespace

void addPastGames(AppDriver& game) {
    // Planning the games takes far longer than storing them.
    static const std::vector<replay::Recorder> pastGames = playPastGames();
    for (std::size_t index = 0; index < pastGames.size(); ++index) {
        const engine::Path file =
            game.home.write(fmt::format("replays/2026-12-25-1200{:02}-{}{}", index,
                                        pastGames[index].game().mode().name, replay::extension),
                            pastGames[index].bytes());
        game.profile.addScore(profile::scoreProvedBy(profile::verifyReplay(file), file).value());
    }
    game.settleProfile();
}

} // namespace testing
