#pragma once

#include "rules/rule_set/rotation_systems/resting.hpp"

namespace rules {

namespace ars {

/// The offsets are in the order of PieceKind. Every piece but the I lies on the floor of its box.
inline constexpr std::array<RestingOffsets, pieceKindCount> offsets{{
    {{{0, 0}, {0, 0}, {0, 1}, {1, 0}}},
    {},
    {{{0, -1}}},
    {{{0, -1}}},
    {{{0, -1}}},
    {{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}},
    {{{0, -1}, {0, 0}, {0, 0}, {1, 0}}},
}};

constexpr Kicks kicksOf(PieceKind kind, Facing from, int quarters) {
    const Cell step = stepBetween(offsets[static_cast<int>(kind)], from, quarters);
    Kicks kicks;
    kicks.add(step);
    if (kind != PieceKind::I && kind != PieceKind::O) {
        kicks.add(step + Cell{1, 0});
        kicks.add(step + Cell{-1, 0});
    }
    return kicks;
}

/// This is the centre-column rule. A J, L or T that would stand up does not kick if the first of
/// its cells that is blocked, in reading order, is in the middle column.
inline bool mayKick(const Well& well, const Piece& blocked) {
    const bool standsUp = blocked.facing == Facing::East || blocked.facing == Facing::West;
    if (!standsUp || blocked.kind == PieceKind::S || blocked.kind == PieceKind::Z) {
        return true;
    }
    for (int y = 2; y >= 0; --y) {
        for (const Cell cell : blocked.cells()) {
            if (cell.y == blocked.box.y + y && !well.isFree(cell)) {
                return cell.x != blocked.box.x + 1;
            }
        }
    }
    return true;
}

} // namespace ars

/// The arcade's rotation kicks one column to the right or else to the left, and never upward.
inline constexpr RotationSystem arcadeRotation{
    .name = "ars",
    .spawn = hangingPiece,
    .kicks = ars::kicksOf,
    .mayKick = ars::mayKick,
};

} // namespace rules
