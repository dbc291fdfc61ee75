#include "replay/v1/fingerprint.hpp"

#include "replay/v1/modes.hpp"

namespace replay::v1 {
namespace {

void addSetup(Hash& hash, const rules::GameSpec& spec, const rules::Handling& handling) {
    hash.add(numberOf(spec.mode), spec.start.seed, spec.start.level, spec.isEndless(),
             spec.start.handicap);
    hash.add(handling.das, handling.arr, handling.dropGuard, handling.softDrop,
             handling.carriesShift, handling.carriesSoftDrop);
}

void addWell(Hash& hash, const rules::Well& well) {
    constexpr int rows = 40;
    constexpr int columns = 10;
    hash.add(well.width());
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            hash.add(well.at({x, y}));
        }
    }
}

void addGarbage(Hash& hash, const rules::GarbageSupply& supply, const rules::GarbageQueue& queue) {
    hash.add(supply.rowsLeft, supply.random.state(), supply.random.increment(), supply.lastHole);
    for (int index = 0; index < 8; ++index) {
        const rules::GarbageQueue::Attack& attack = queue.attacks.at(index);
        hash.add(attack.readyAt, attack.rows, attack.hole);
    }
    hash.add(queue.received);
}

void addQueue(Hash& hash, const rules::PieceQueue& queue, bool dealsBags) {
    const rules::RandomiserState& randomiser = queue.randomiser;
    hash.add(dealsBags, randomiser.random.state(), randomiser.random.increment());
    for (int index = 0; index < 7; ++index) {
        hash.add(randomiser.pieces.at(index));
    }
    hash.add(randomiser.count);
    for (int index = 0; index < 5; ++index) {
        hash.add(queue.next.at(index));
    }
    hash.add(queue.dealt);
}

void addFallingPiece(Hash& hash, const rules::GameData& data) {
    hash.add(data.piece.kind, data.piece.facing, data.piece.box.x, data.piece.box.y, data.spin);
    hash.add(data.keys.presses, data.keys.moves, data.keys.softDropped);
    hash.add(data.gravity.interval, data.gravity.softInterval, data.gravity.sinceBeat,
             data.gravity.sinceSoftStep, data.gravity.isStepOwed);
    hash.add(data.lockTimer.movedAt, data.lockTimer.lowestRow, data.lockTimer.resets);
}

} // namespace

void addFields(Hash& hash, const rules::Game& game) {
    const rules::GameData& data = game.data();
    addSetup(hash, game.spec(), data.handling);
    hash.add(data.ending, data.time, data.score, data.lines, data.piecesLocked);
    hash.add(data.streaks.clearsInARow, data.streaks.lastClearWasDifficult);
    addWell(hash, data.well);
    addGarbage(hash, data.garbageSupply, data.garbageQueue);
    addQueue(hash, data.queue, game.rules().randomiser == &rules::bagRandomiser);
    hash.add(data.hold, data.holdUsed);
    addFallingPiece(hash, data);
    hash.add(data.pressed.bits(), data.autoShift.pressedAt[0], data.autoShift.pressedAt[1],
             data.autoShift.newest, data.hardDropAllowedAt);
}

} // namespace replay::v1
