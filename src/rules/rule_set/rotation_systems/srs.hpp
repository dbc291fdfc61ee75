#pragma once

#include "rules/rule_set/rotation_system.hpp"

namespace rules {
namespace srs {

/// A row for each facing that the rotation starts from.
template <std::size_t Tests>
using KickTable = std::array<std::array<Cell, Tests>, facingCount>;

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

constexpr Kicks kicksOf(PieceKind kind, Facing from, int quarters) {
    const KickTable<5>& table = kind == PieceKind::I ? clockwiseKicksOfI : clockwiseKicks;
    const auto row = static_cast<std::size_t>(from);
    Kicks kicks;
    if (quarters == halfTurn) {
        const std::size_t tests = kind == PieceKind::I ? 2 : 6;
        for (const Cell offset : std::span(halfTurnKicks[row]).first(tests)) {
            kicks.add(offset);
        }
    } else if (quarters == clockwise) {
        for (const Cell offset : table[row]) {
            kicks.add(offset);
        }
    } else {
        // An anticlockwise rotation reverses the kicks of the clockwise one that it undoes.
        for (const Cell offset : table[(row + anticlockwise) % facingCount]) {
            kicks.add(Cell{} - offset);
        }
    }
    return kicks;
}

} // namespace srs

/// The Super Rotation System, with kicks for half turns added.
inline constexpr RotationSystem superRotation{
    .name = "srs",
    .spawn = [](PieceKind kind) { return spawned(kind, 0); },
    .kicks = srs::kicksOf,
};

namespace srs {

// clang-format off
inline constexpr KickTable<5> mirroredClockwiseKicksOfI{{
    {{{0, 0}, { 1, 0}, {-2, 0}, {-2, -1}, { 1,  2}}},
    {{{0, 0}, {-1, 0}, { 2, 0}, {-1,  2}, { 2, -1}}},
    {{{0, 0}, { 2, 0}, {-1, 0}, { 2,  1}, {-1, -2}}},
    {{{0, 0}, { 1, 0}, {-2, 0}, { 1, -2}, {-2,  1}}},
}};
// clang-format on

/// An I kicks anticlockwise as its mirror image would kick clockwise.
constexpr Kicks symmetricKicksOf(PieceKind kind, Facing from, int quarters) {
    if (kind != PieceKind::I || quarters == halfTurn) {
        return kicksOf(kind, from, quarters);
    }
    const bool isMirrored = quarters == anticlockwise;
    const int facing = static_cast<int>(from);
    const int row = isMirrored ? (facingCount - facing) % facingCount : facing;
    Kicks kicks;
    for (const Cell offset : mirroredClockwiseKicksOfI[row]) {
        kicks.add({isMirrored ? -offset.x : offset.x, offset.y});
    }
    return kicks;
}

} // namespace srs

/// SRS+ is SRS, except that the I kicks alike to the left and to the right.
inline constexpr RotationSystem symmetricRotation{
    .name = "srs-plus",
    .spawn = [](PieceKind kind) { return spawned(kind, 0); },
    .kicks = srs::symmetricKicksOf,
};

} // namespace rules
