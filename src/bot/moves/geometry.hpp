#pragma once

#include "bot/moves/plane.hpp"
#include "rules/rule_set/kicks.hpp"

/// The pieces and their kicks, as offsets for planes. A plane marks a piece by its corner.
namespace bot {

/// The bottom-left corner of a piece's own cells. Two facings that have one shape then cover the
/// same cells exactly when they have the same corner.
constexpr rules::Cell cornerOf(const rules::Piece& piece) {
    const rules::PieceCells cells = piece.cells();
    return {std::min({cells[0].x, cells[1].x, cells[2].x, cells[3].x}), cells[0].y};
}

/// How many facings of a kind look different.
constexpr int shapesOf(rules::PieceKind kind) {
    constexpr std::array shapes{2, 1, 4, 4, 4, 2, 2};
    return shapes[static_cast<int>(kind)];
}

struct Kick {
    Offset there;
    Offset back;
};

struct Geometry {
    /// With its corner at 0, 0.
    rules::Piece origin;
    /// From each of its cells back to the corner.
    std::array<Offset, 4> cells;
    /// The same from the corners of a T's box, the two beside its point first.
    std::array<Offset, 4> boxCorners;
    /// By the quarters of the turn.
    std::array<std::array<Kick, 6>, rules::facingCount> kicks;
};

constexpr Geometry geometryOf(const rules::Piece& piece) {
    constexpr rules::Cell zero;
    Geometry geometry{piece.moved(zero - cornerOf(piece)), {}, {}, {}};
    const rules::Piece& origin = geometry.origin;
    for (int index = 0; index < 4; ++index) {
        geometry.cells[index] = zero - origin.cells()[index];
        geometry.boxCorners[index] =
            zero - origin.box - rules::cornersOfT[static_cast<int>(piece.rotated(index).facing)];
    }
    for (int quarters = 1; quarters < rules::facingCount; ++quarters) {
        for (int test = 0; test < rules::kickTestsOf(piece.kind, quarters); ++test) {
            const rules::Cell step = cornerOf(rules::kicked(origin, quarters, test));
            geometry.kicks[quarters][test] = {step, zero - step};
        }
    }
    return geometry;
}

/// By kind and facing.
inline constexpr auto geometries = [] {
    std::array<std::array<Geometry, rules::facingCount>, rules::pieceKindCount> table{};
    for (int kind = 0; kind < rules::pieceKindCount; ++kind) {
        for (int facing = 0; facing < rules::facingCount; ++facing) {
            table[kind][facing] = geometryOf(
                {static_cast<rules::PieceKind>(kind), static_cast<rules::Facing>(facing), {}});
        }
    }
    return table;
}();

} // namespace bot
