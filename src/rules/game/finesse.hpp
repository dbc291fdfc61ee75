#pragma once

#include "rules/game/events.hpp"
#include "rules/spec/game_spec.hpp"

#include <vector>

namespace rules {

/// One press: a tap, or a direction held to the wall.
struct FinesseKey {
    Action action;
    bool toWall = false;

    bool operator==(const FinesseKey&) const = default;
};

/// Finds the fewest presses that take a new piece, on an open field, to where it drops onto the
/// columns and the shape of `target`. Of the rotations, it uses those in `actions` that the rules
/// have.
std::vector<FinesseKey> shortestKeys(const Piece& target, const RuleSet& rules, ActionSet actions);

/// Counts the presses beyond the fewest. A tuck, or a spin after a soft drop, is excused, since an
/// open field has no such place.
int faultsOf(const Locked& lock, const GameSpec& spec, ActionSet actions);

} // namespace rules
