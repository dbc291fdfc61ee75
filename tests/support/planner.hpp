#pragma once

#include "rules/game/game.hpp"

#include <vector>

namespace testing {

using Taps = std::vector<rules::Action>;

enum class Aim : std::uint8_t { Survival, FourRows };

/// The taps, ending in a hard drop, that put the falling piece somewhere sensible.
Taps planPiece(const rules::Game& game, Aim aim = Aim::Survival);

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
