#include "replay/fingerprint.hpp"

#include "replay/v1/fingerprint.hpp"

namespace replay {

namespace {

void addFrames(Hash& hash, const rules::FrameState& frames) {
    hash.add(frames.newKeys.bits(), frames.side, frames.das, frames.fall, frames.softBeat,
             frames.softCount, frames.rested);
    hash.add(frames.level, frames.combo, frames.waitIsOver, frames.isToppedOut,
             frames.missedTopGrade);
}

} // namespace

// The list of version 1 comes first. A newer field is added only while it has a value that no
// earlier game could give it. So every game keeps the hash that it has always had, whichever format
// it is stored in and whichever version the peer runs.
std::uint32_t fingerprintOf(const rules::Game& game) {
    Hash hash;
    v1::addFields(hash, game);
    const rules::GameData& data = game.data();
    if (data.phase != rules::Phase::Falling) {
        hash.add(data.phase, data.phaseEndsAt);
    }
    const rules::Handling& handling = data.handling;
    const rules::Handling asInVersion1{handling.das,          handling.arr,
                                       handling.dropGuard,    handling.softDrop,
                                       handling.carriesShift, handling.carriesSoftDrop};
    if (handling != asInVersion1) {
        hash.add(handling.dcd, handling.priority, handling.retriesShift, handling.irs, handling.ihs,
                 data.autoShift.cutUntil, data.autoShift.blockedTap);
    }
    if (data.streaks.backToBacks > 0 || data.openerRowsSent > 0) {
        hash.add(data.streaks.backToBacks, data.openerRowsSent);
    }
    if (game.rules().randomiser->hasGenerator) {
        hash.add(data.queue.randomiser.word);
    }
    for (int x = rules::standardWidth; x < data.well.width(); ++x) {
        for (const rules::Row& row : data.well.rows()) {
            hash.add(row[x]);
        }
    }
    if (data.hasTallSetup) {
        hash.add(data.hasTallSetup);
    }
    if (game.countsFrames()) {
        addFrames(hash, data.frames);
    }
    return hash.value();
}

} // namespace replay
