#pragma once

#include "rules/rule_set/rotation_systems/srs.hpp"

namespace rules {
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
