#pragma once

#include "rules/match/match.hpp"

#include <cstdint>
#include <variant>

namespace replay {

/// The fingerprint that the seat's game must have by now.
struct Check {
    std::uint32_t fingerprint;
};

/// The game was slowed or stepped, and is practice from here on.
struct Assisted {};

/// The seat has seen the round's result, and is ready for the next.
struct LeftRound {};

/// One thing that one seat did. A replay's log is a row of these, and so is what peers exchange.
struct Entry {
    using What = std::variant<rules::Move, Check, Assisted, LeftRound, rules::Forfeit::Cause>;

    /// The time that the seat has played since its last entry in this round.
    rules::Time wait;
    What what;
    rules::Seat seat = 0;

    /// Whether it happens within the seat's game. The others concern the match, and have no wait.
    [[nodiscard]] bool isInGame() const {
        return !std::holds_alternative<LeftRound>(what) &&
               !std::holds_alternative<rules::Forfeit::Cause>(what);
    }
};

} // namespace replay
