#pragma once

#include "coach/adviser.hpp"
#include "coach/payoff.hpp"
#include "coach/reasons.hpp"

#include <span>

namespace coach {

/// A cost of 100 is as bad as one sealed hole.
using Cost = int;

struct Criticism {
    Cost cost;
    Reason reason;
    /// The better placement, and what follows it. It may begin with the piece that a hold gives.
    bot::Line line;
};

struct Verdict {
    /// This is how much worse the placement is than the best. It is 0 for one that is as good.
    Cost loss = 0;
    std::optional<Criticism> criticism{};
};

/// Puts a difference between two values of the bot's search in terms of holes.
Cost costOf(int value, const bot::Weights& weights);

/// Judges the first of these turns, whose situation must offer its piece.
///
/// The adviser's best line is compared with the best one that begins with the player's placement,
/// and the difference is the loss. A loss is criticised only if it is large, if a fact on the board
/// explains it, and if the better placement could have been reached at a human tempo. Two more
/// searches then try to clear the player: a wider one from the placement, and one that asks whether
/// somebody who simply stacks for quads would mind its shape.
Verdict appraise(std::span<const Turn> turns, Payoff payoff);

} // namespace coach
