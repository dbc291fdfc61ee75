#include "rules/rule_set/rotation.hpp"

#include "rules/rule_set/lock_value.hpp"

#include <cassert>

namespace rules {

Piece spawnOf(PieceKind kind, const RuleSet& rules) {
    // Rounding toward zero gives a well of nine columns the same spawn columns as one of ten.
    const int columns = (rules.width - standardWidth) / 2;
    return rules.rotation->spawn(kind).moved({columns, rules.spawnRow});
}

int quartersOf(Action action) {
    switch (action) {
    case Action::Clockwise: return clockwise;
    case Action::HalfTurn: return halfTurn;
    case Action::Anticlockwise: return anticlockwise;
    default: return 0;
    }
}

std::optional<Rotation> rotate(const Well& well, const Piece& piece, int quarters,
                               const RuleSet& rules) {
    assert(quarters >= clockwise && quarters <= anticlockwise);
    const Kicks kicks = rules.rotation->kicks(piece.kind, piece.facing, quarters);
    int test = 0;
    for (const Cell offset : kicks.offsets()) {
        const Piece kicked = piece.rotated(quarters).moved(offset);
        if (well.fits(kicked)) {
            const bool isFullKick = makesFullSpin(rules.spins, piece.facing, quarters, test);
            return Rotation{kicked, spinOf(rules, well, kicked, isFullKick)};
        }
        const auto mayKick = rules.rotation->mayKick;
        if (test == 0 && mayKick != nullptr && !mayKick(well, kicked)) {
            break;
        }
        ++test;
    }
    return std::nullopt;
}

} // namespace rules
