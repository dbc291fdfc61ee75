#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <optional>

namespace rules {

struct Rotation {
    Piece piece;
    /// What a lock would count as if the piece moved no further.
    Spin spin;
};

/// The clockwise quarters of a turning action; 0 for any other.
int quartersOf(Action action);

/// Tries the turn in place and then, if the rules have them, with each kick of the Super Rotation
/// System. Empty if none fits.
std::optional<Rotation> rotate(const Well& well, const Piece& piece, int quarters,
                               const RuleSet& rules);

} // namespace rules
