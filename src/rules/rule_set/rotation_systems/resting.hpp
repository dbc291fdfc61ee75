#pragma once

#include "rules/rule_set/rotation_system.hpp"

#include <array>

/// What the two older rotation systems share. Their pieces do not turn about the middle of a box,
/// so each facing rests at an offset of its own.
namespace rules {

/// There is one offset for each facing.
using RestingOffsets = std::array<Cell, facingCount>;

/// Returns the step that takes a rotated piece from one facing's offset to the other's.
constexpr Cell stepBetween(const RestingOffsets& offsets, Facing from, int quarters) {
    const int facing = static_cast<int>(from);
    return offsets[(facing + quarters) % facingCount] - offsets[facing];
}

/// The piece has its flat side up, and hangs from the row above the spawn row.
inline Piece hangingPiece(PieceKind kind) {
    const Piece piece = spawned(kind, 0);
    if (kind == PieceKind::I) {
        return piece.moved({0, 1});
    }
    const bool hasFlatSide = kind == PieceKind::T || kind == PieceKind::J || kind == PieceKind::L;
    return hasFlatSide ? piece.rotated(halfTurn).moved({0, 1}) : piece;
}

} // namespace rules
