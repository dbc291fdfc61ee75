#pragma once

#include "rules/board/piece.hpp"

/// The Super Rotation System. A turn is a number of clockwise quarters.
namespace rules {

/// By the facing that the turn starts from.
template <std::size_t Tests>
using KickTable = std::array<std::array<Cell, Tests>, 4>;

// An anticlockwise turn uses the tests of the clockwise turn that it undoes, reversed in direction.
// clang-format off
inline constexpr KickTable<5> clockwiseKicks{{
    {{{0, 0}, {-1, 0}, {-1,  1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, { 1, 0}, { 1, -1}, {0,  2}, { 1,  2}}},
    {{{0, 0}, { 1, 0}, { 1,  1}, {0, -2}, { 1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0,  2}, {-1,  2}}},
}};
inline constexpr KickTable<5> clockwiseKicksOfI{{
    {{{0, 0}, {-2, 0}, { 1, 0}, {-2, -1}, { 1,  2}}},
    {{{0, 0}, {-1, 0}, { 2, 0}, {-1,  2}, { 2, -1}}},
    {{{0, 0}, { 2, 0}, {-1, 0}, { 2,  1}, {-1, -2}}},
    {{{0, 0}, { 1, 0}, {-2, 0}, { 1, -2}, {-2,  1}}},
}};
inline constexpr KickTable<6> halfTurnKicks{{
    {{{0, 0}, { 0,  1}, { 1,  1}, {-1,  1}, { 1, 0}, {-1, 0}}},
    {{{0, 0}, { 1,  0}, { 1,  2}, { 1,  1}, { 0, 2}, { 0, 1}}},
    {{{0, 0}, { 0, -1}, {-1, -1}, { 1, -1}, {-1, 0}, { 1, 0}}},
    {{{0, 0}, {-1,  0}, {-1,  2}, {-1,  1}, { 0, 2}, { 0, 1}}},
}};
// clang-format on

inline constexpr int halfTurn = 2;
inline constexpr int anticlockwise = 3;
/// A quarter turn that needs this test is a full spin, whatever the corners say.
inline constexpr int lastKickTest = 4;

/// Clockwise, so that corners f and f + 1 are beside the point of a T with facing f.
inline constexpr std::array<Cell, 4> cornersOfT{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};

constexpr int kickTestsOf(PieceKind kind, int quarters) {
    if (quarters != halfTurn) {
        return 5;
    }
    return kind == PieceKind::I ? 2 : 6;
}

/// Where one test of a turn puts the piece.
constexpr Piece kicked(const Piece& piece, int quarters, int test) {
    const Piece turned = piece.rotated(quarters);
    const KickTable<5>& table = piece.kind == PieceKind::I ? clockwiseKicksOfI : clockwiseKicks;
    switch (quarters) {
    case halfTurn: return turned.moved(halfTurnKicks[static_cast<int>(piece.facing)][test]);
    case anticlockwise: return turned.moved(Cell{} - table[static_cast<int>(turned.facing)][test]);
    default: return turned.moved(table[static_cast<int>(piece.facing)][test]);
    }
}

} // namespace rules
