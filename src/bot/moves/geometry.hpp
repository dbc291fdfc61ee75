#pragma once

#include "bot/moves/plane.hpp"
#include "rules/rule_set/judge.hpp"

/// The pieces and their kicks, as offsets for planes. A plane marks a piece by its corner.
namespace bot {

/// The bottom-left corner of a piece's own cells. Two facings that have one shape then cover the
/// same cells exactly when they have the same corner.
constexpr rules::Cell cornerOf(const rules::Piece& piece) {
    const rules::PieceCells cells = piece.cells();
    return {std::min({cells[0].x, cells[1].x, cells[2].x, cells[3].x}), cells[0].y};
}

/// Counts the facings of a kind that look different.
constexpr int shapesOf(rules::PieceKind kind) {
    constexpr std::array shapes{2, 1, 4, 4, 4, 2, 2};
    return shapes[static_cast<int>(kind)];
}

/// One kick as a move of the piece's corner, and the move that undoes it.
struct Kick {
    Offset there;
    Offset back;
};

/// One kind of piece in one facing.
struct Geometry {
    /// The piece with its corner at 0, 0.
    rules::Piece origin;
    /// These offsets lead from each of the piece's cells back to its corner.
    std::array<Offset, 4> cells;
    /// These offsets do the same from the corners of a T's box, the two beside its point first.
    std::array<Offset, 4> boxCorners;
    /// The kicks and their counts are indexed by the quarters of the rotation.
    std::array<std::array<Kick, rules::Kicks::capacity>, rules::facingCount> kicks;
    std::array<int, rules::facingCount> kickCounts;
};

/// The table is indexed by kind and then by facing.
using Geometries = std::array<std::array<Geometry, rules::facingCount>, rules::pieceKindCount>;

/// The system must be in the table of rules. Its geometries are worked out once.
const Geometries& geometriesOf(const rules::RotationSystem& system);

} // namespace bot
