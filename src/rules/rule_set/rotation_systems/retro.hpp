#pragma once

#include "rules/rule_set/rotation_systems/resting.hpp"

namespace rules {

/// The console's rotation has no kicks. I, S and Z have only two states, and lean to the right.
inline constexpr RotationSystem retroRotation{
    .name = "retro",
    .spawn =
        [](PieceKind kind) {
            const bool isThreeWide = kind != PieceKind::I && kind != PieceKind::O;
            return hangingPiece(kind).moved({isThreeWide ? 1 : 0, 0});
        },
    .kicks =
        [](PieceKind kind, Facing from, int quarters) {
            constexpr RestingOffsets twoStates{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}};
            const bool hasTwoStates =
                kind == PieceKind::I || kind == PieceKind::S || kind == PieceKind::Z;
            Kicks kicks;
            kicks.add(hasTwoStates ? stepBetween(twoStates, from, quarters) : Cell{});
            return kicks;
        },
};

} // namespace rules
