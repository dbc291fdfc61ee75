#include "rules/game/garbage_supply.hpp"

#include <algorithm>

namespace rules {
namespace {

constexpr int mostRowsInWell = 10;

} // namespace

void GarbageSupply::noteCleared(const ClearedRows& cleared) {
    rowsLeft = std::max(rowsLeft - cleared.garbageRows(), 0);
}

bool GarbageSupply::topUp(Well& well) {
    const int wanted = std::min(rowsLeft, mostRowsInWell);
    if (wanted == 0) {
        return true;
    }
    bool fitted = true;
    for (auto rows = std::ranges::count_if(well.rows(), holdsGarbage); rows < wanted; ++rows) {
        lastHole = nextHole(well.width());
        const bool hadRoom = well.raise(lastHole);
        if (!hadRoom) {
            fitted = false;
        }
    }
    return fitted;
}

/// No row has its hole where the row above it has.
int GarbageSupply::nextHole(int width) {
    if (lastHole < 0) {
        return random.below(width);
    }
    return (lastHole + 1 + random.below(width - 1)) % width;
}

} // namespace rules
