#pragma once

#include "rules/game/events.hpp"

#include <vector>

namespace rules {

/// One press: a tap, or a direction held to the wall.
struct FinesseKey {
    Action action;
    bool toWall = false;

    bool operator==(const FinesseKey&) const = default;
};

/// Finds the fewest presses that take a new piece, on an open field, to where it drops onto the
/// columns and the shape of `target`. Of the rotations, it uses those in `actions`.
std::vector<FinesseKey> shortestKeys(const Piece& target, const RuleSet& rules, ActionSet actions);

/// Counts the presses beyond the fewest. A piece that was soft-dropped or tucked is excused.
int faultsOf(const Locked& lock, const RuleSet& rules, ActionSet actions);

} // namespace rules
