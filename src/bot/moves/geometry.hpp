#pragma once

#include "bot/moves/plane.hpp"
#include "rules/rule_set/lock_value.hpp"

/// The pieces and their kicks, as offsets for planes. A plane marks a piece by its corner.
namespace bot {

/// The bottom-left corner of a piece's own cells. Two facings that have one shape then cover the
/// same cells exactly when they have the same corner.
constexpr rules::Cell cornerOf(const rules::Piece& piece) {
    const rules::PieceCells cells = piece.cells();
    return {std::min({cells[0].x, cells[1].x, cells[2].x, cells[3].x}), cells[0].y};
}

/// Each kind has so many facings that look different.
inline constexpr std::array shapeCounts{2, 1, 4, 4, 4, 2, 2};

constexpr int shapesOf(rules::PieceKind kind) {
    return shapeCounts[static_cast<int>(kind)];
}

/// One kick as a move of the piece's corner, and the move that undoes it.
struct Kick {
    Offsets there;
    Offsets back;
};

/// One kind of piece, in all four facings.
struct Geometry {
    /// These offsets lead from each of the piece's cells back to its corner.
    std::array<Offsets, 4> cells;
    /// These offsets do the same from the corners of a T's box, the two beside its point first.
    std::array<Offsets, 4> boxCorners;
    /// The kicks and their counts are indexed by the quarters of the rotation. Each offset is in
    /// the lane of the facing that it leads to.
    std::array<std::array<Kick, rules::Kicks::capacity>, rules::facingCount> kicks;
    std::array<int, rules::facingCount> kickCounts{};
    /// For each width of well, these are the corners at which the piece is between the walls.
    std::array<Word, rules::standardWidth + 1> betweenWalls{};
    /// The piece in each facing, with its corner at 0, 0.
    std::array<rules::Piece, rules::facingCount> origins;
    /// The highest row of each of those.
    std::array<int, rules::facingCount> topRows{};
};

using Geometries = std::array<Geometry, rules::pieceKindCount>;

/// The system must be in the table of rules. Its geometries are worked out once.
const Geometries& geometriesOf(const rules::RotationSystem& system);

} // namespace bot
