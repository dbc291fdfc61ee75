#pragma once

#include "bot/moves/falling_reach.hpp"
#include "bot/moves/placements.hpp"
#include "rules/game/game.hpp"

#include <deque>

namespace bot {

/// How fast the keys are pressed, in the game's time. The two delays both count from now.
struct Tempo {
    rules::Time beforeFirstKey = 0;
    rules::Time betweenKeys = 0;
    /// The hard drop comes no sooner.
    rules::Time beforeDrop = 0;
};

/// A practised player can keep up this tempo.
inline constexpr Tempo humanTempo{200, 90, 0};

struct Steering {
    std::deque<rules::Input> inputs;
    /// The piece may lock by itself, after the last input.
    rules::Time locksAt = 0;
};

/// Finds the presses and releases that lock a piece on `target`, with a hold if it is of another
/// kind. They are tried on a copy of the game, so they hold good under its gravity and handling.
/// The result is empty if the piece cannot get there at this tempo.
std::optional<Steering> steer(const rules::Game& game, const Placement& target, Tempo tempo);

/// Finds the inputs that lock the piece where it is, whatever comes of that.
Steering dropWhereItIs(const rules::Game& game);

/// The game's rules must count frames.
Descent descentIn(const rules::Game& game, rules::Time betweenKeys);

/// Whether a player could steer a piece that has just come into play to `target` against gravity.
inline bool isWithinHumanReach(const rules::Game& game, const Placement& target) {
    return steer(game.withKeysUp(), target, humanTempo).has_value();
}

} // namespace bot
