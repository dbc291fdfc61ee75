#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <optional>

namespace rules {

/// A new piece on the spawn row, before it takes any first step down.
Piece spawnOf(PieceKind kind, const RuleSet& rules);

struct Rotation {
    Piece piece;
    /// What a lock would count as if the piece moved no further.
    Spin spin;
};

/// The action must be Left or Right.
constexpr Cell stepOf(Action direction) {
    return {direction == Action::Left ? -1 : 1, 0};
}

/// The clockwise quarters of a rotating action, or 0 for any other action.
int quartersOf(Action action);

/// Tries each kick of the rotation system in order. The result is empty if none fits.
std::optional<Rotation> rotate(const Well& well, const Piece& piece, int quarters,
                               const RuleSet& rules);

} // namespace rules
