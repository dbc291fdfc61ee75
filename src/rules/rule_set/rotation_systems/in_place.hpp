#pragma once

#include "rules/rule_set/rotation_system.hpp"

namespace rules {

/// Classic's rotation: a piece rotates within its box, or not at all.
inline constexpr RotationSystem inPlaceRotation{
    .name = "in-place",
    .spawn = [](PieceKind kind) { return spawned(kind, 0); },
    .kicks =
        [](PieceKind /*kind*/, Facing /*from*/, int /*quarters*/) {
            Kicks kicks;
            kicks.add({0, 0});
            return kicks;
        },
};

} // namespace rules
