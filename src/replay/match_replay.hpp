#pragma once

#include "replay/replay.hpp"

#include <memory>
#include <vector>

namespace replay {

/// A match that has been played through and found right.
struct MatchReplay {
    struct Round {
        /// Each seat's side is a solo replay, with the garbage that it received among its moves.
        std::vector<SharedReplay> sides;
        /// The rounds that each seat had won when this one began.
        std::vector<int> winsBefore;
        /// These say where the attacks of each seat went.
        std::vector<std::vector<rules::Match::Shot>> shots;
        /// A round that was not played out has been lost by nobody.
        std::vector<bool> isLostBy;
    };

    Header header;
    /// The match as it stands at the end of the file.
    rules::Match match;
    std::vector<Round> rounds{};
    /// Returns the round to learn from: the last that the seat lost, or else the last of all.
    [[nodiscard]] int tellingRoundOf(rules::Seat seat) const;
};

/// `file` has the header, the whole log and any seal of a match. Throws Error.
std::shared_ptr<const MatchReplay> playThrough(const Replay& file);

/// Returns one seat's side of one round, as a replay that knows of its match.
SharedReplay sideOf(const std::shared_ptr<const MatchReplay>& match, int round, rules::Seat seat);

} // namespace replay
