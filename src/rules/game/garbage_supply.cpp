#include "rules/game/garbage_supply.hpp"

#include <algorithm>

namespace rules {
namespace {

constexpr int mostRowsInWell = 10;

bool holdsGarbage(const Row& row) {
    return std::ranges::count(row, Block::Garbage) > 0;
}

} // namespace

void GarbageSupply::noteCleared(const ClearedRows& cleared) {
    const auto dug =
        std::count_if(cleared.blocks.begin(), cleared.blocks.begin() + cleared.count, holdsGarbage);
    m_rowsLeft = std::max(m_rowsLeft - static_cast<int>(dug), 0);
}

bool GarbageSupply::topUp(Well& well) {
    const int wanted = std::min(m_rowsLeft, mostRowsInWell);
    if (wanted == 0) {
        return true;
    }
    bool fitted = true;
    for (auto rows = std::ranges::count_if(well.rows(), holdsGarbage); rows < wanted; ++rows) {
        m_lastHole = m_lastHole < 0
                         ? m_random.below(well.width())
                         : (m_lastHole + 1 + m_random.below(well.width() - 1)) % well.width();
        fitted = well.raise(m_lastHole) && fitted;
    }
    return fitted;
}

} // namespace rules
