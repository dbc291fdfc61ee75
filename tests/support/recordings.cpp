#include "support/recordings.hpp"

#include "support/planner.hpp"

#include <vector>

namespace testing {

void moveAtRandom(replay::Recorder& recorder, rules::Random& random) {
    rules::Events events;
    recorder.letPass(random.below(120), events);
    const auto action = static_cast<rules::Action>(random.below(rules::actionCount));
    const bool isDown = recorder.timeline().game().isPressed(action);
    const auto time = [&random] { return static_cast<rules::Time>(random.below(3) * 30); };
    switch (random.below(40)) {
    case 0:
    case 1: recorder.make(rules::Undo{}, events); break;
    case 2: recorder.make(rules::Redo{}, events); break;
    case 3:
        recorder.make(rules::Handling{time(), time(), time(), time(), isDown, !isDown, time(),
                                      static_cast<rules::Priority>(random.below(3)), isDown,
                                      !isDown, isDown},
                      events);
        break;
    case 4: recorder.make(rules::KeyEvent{action, rules::KeyChange::Charged}, events); break;
    default:
        recorder.make(
            rules::KeyEvent{action, isDown ? rules::KeyChange::Release : rules::KeyChange::Press},
            events);
    }
}

replay::Recorder randomGame(const rules::Mode* mode, std::uint64_t seed, int moves) {
    replay::Recorder recorder(
        {.spec = {.mode = mode, .start = {.seed = seed}}, .coaching = {.drill = seed % 2 == 0}});
    for (rules::Random random(seed); moves > 0; --moves) {
        moveAtRandom(recorder, random);
    }
    recorder.flush();
    return recorder;
}

replay::Recorder tidyGame(const rules::GameSpec& spec, int pieces, rules::Time gap) {
    replay::Recorder recorder({.spec = spec, .startedAt = 1'798'200'000});
    const rules::Game& game = recorder.timeline().game();
    for (rules::Events events; !game.isOver() && game.piecesLocked() < pieces; events.clear()) {
        for (const rules::Action action : planPiece(game)) {
            for (const rules::KeyChange change :
                 {rules::KeyChange::Press, rules::KeyChange::Release}) {
                recorder.letPass(gap, events);
                recorder.make(rules::KeyEvent{action, change}, events);
            }
        }
    }
    recorder.flush();
    return recorder;
}

replay::Header matchOf(int seats, const rules::Mode* mode, int roundsToWin) {
    return {.spec = {.mode = mode},
            .startedAt = 1'798'200'000,
            .participants = std::vector<replay::Participant>(seats),
            .roundsToWin = roundsToWin};
}

replay::Recorder tidyMatch(const rules::Mode* mode, int seats) {
    replay::Header header = matchOf(seats, mode, 2);
    header.participants[0].name = "Peça";
    header.participants[1] = {.name = "Bo", .handicap = 2};
    replay::Recorder recorder(header);
    for (rules::Events events; !recorder.match().isClosed(); events.clear()) {
        for (const rules::Seat seat : recorder.match().seats()) {
            replay::Recorder::Player player = recorder.player(seat);
            player.takeGarbage(events);
            player.letPass(400, events);
            const bool isCareful = seat == 0 || player.game().piecesLocked() < 40;
            for (const rules::Action action :
                 isCareful ? planPiece(player.game()) : Taps{rules::Action::HardDrop}) {
                player.make(rules::KeyEvent{action, rules::KeyChange::Press}, events);
                player.make(rules::KeyEvent{action, rules::KeyChange::Release}, events);
            }
            if (recorder.match().isRoundDecided()) {
                player.leaveRound();
            }
        }
    }
    recorder.seal("Bo");
    return recorder;
}

} // namespace testing
