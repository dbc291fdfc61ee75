#pragma once

#include "rules/game.hpp"

#include <vector>

namespace testing {

using Taps = std::vector<rules::Action>;

/// The taps, ending in a hard drop, that put the falling piece somewhere sensible. It keeps the
/// last column free while the stack is low, so that it clears four rows now and then.
Taps planPiece(const rules::Game& game);

/// Lets enough time pass for the drop guard, then taps them all at once.
void tapAll(rules::Game& game, const Taps& taps, rules::Events& events);

struct Plan {
    std::uint64_t seed;
    /// A list of taps for each piece.
    std::vector<Taps> pieces;
};
/// A short game of Classic whose last piece clears four rows.
Plan planFourRowClear();

} // namespace testing
