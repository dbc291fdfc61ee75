#pragma once

#include "rules/board/well.hpp"

#include <algorithm>

namespace learn {

/// The plan of a slot for a T-spin triple. The bot's search never looks far enough ahead to build
/// one by itself. Seen from the side of the roof, with `#` to fill and `.` to keep free, it is:
///
///     ##...
///     #....
///     #.###
///     #..##
///     #.###
struct TripleSlot {
    /// This is the lowest cell of the slot.
    rules::Cell foot;

    /// The T comes in from the right if this is 1, and from the left if it is -1.
    int side;

    [[nodiscard]] bool keepsFree(rules::Cell cell) const {
        const auto [x, y] = offsetOf(cell);
        return (x == 0 && y >= 0 && y <= 3) || (x == 1 && y == 1) || (x >= 1 && x <= 3 && y >= 3);
    }

    [[nodiscard]] bool needs(rules::Cell cell) const {
        const auto [x, y] = offsetOf(cell);
        return !keepsFree(cell) && y >= 0 && (y <= 2 || (y <= 4 && (x == 0 || x == -1)));
    }

    [[nodiscard]] bool isBuiltIn(const rules::Well& well) const {
        for (int index = 0; index < 5 * well.width(); ++index) {
            const rules::Cell cell{index % well.width(), foot.y + index / well.width()};
            if (needs(cell) && well.isFree(cell)) {
                return false;
            }
        }
        return true;
    }

private:
    [[nodiscard]] rules::Cell offsetOf(rules::Cell cell) const {
        return {(cell.x - foot.x) * side, cell.y - foot.y};
    }
};

} // namespace learn
