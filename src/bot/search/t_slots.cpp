#include "bot/search/t_slots.hpp"

namespace bot {
namespace {

/// Bit x of the result is bit x + `step` of `row`.
unsigned beside(unsigned row, int step) {
    return step > 0 ? row >> step : row << -step;
}

rules::Piece tCentredOn(unsigned columns, int y, rules::Facing facing) {
    return {rules::PieceKind::T, facing, {std::countr_zero(columns) - 1, y - 1}};
}

} // namespace

// Two shapes are looked for: the slot of a T-spin double, on the left, and that of a triple. Each
// test is made for all columns at once. They are drawn with `side` 1, and the T's cells as @:
//
//     #..      #..
//     @@@ y    ... y
//     #@#     #@#
//              @@
//             #@
std::optional<rules::Piece> findTSlot(const Field& field) {
    const auto empty = [&field](int y) { return y < 0 ? 0 : field.columns() & ~field.row(y); };
    unsigned open = empty(field.height() - 1);
    for (int y = field.height() - 2; y > 0 && open != 0; --y) {
        open &= empty(y);
        const unsigned roof = field.row(y + 1);
        const unsigned below = field.row(y - 1);
        for (const int side : {1, -1}) {
            const unsigned entrance = empty(y) & empty(y - 1) & beside(open & below, side);
            const unsigned doubles = entrance & open & beside(roof & empty(y) & below, -side);
            if (doubles != 0) {
                return tCentredOn(doubles, y, rules::Facing::South);
            }
            const unsigned tunnel = entrance & roof & beside(open, 2 * side);
            if (tunnel == 0) {
                continue;
            }
            const unsigned triples = tunnel & empty(y - 2) & empty(y - 3) &
                                     beside(empty(y - 2), side) &
                                     ~beside(empty(y - 1) | empty(y - 3), -side) &
                                     ~(empty(y - 4) & beside(empty(y - 3), side));
            if (triples != 0) {
                return tCentredOn(triples, y - 2,
                                  side > 0 ? rules::Facing::East : rules::Facing::West);
            }
        }
    }
    return std::nullopt;
}

} // namespace bot
