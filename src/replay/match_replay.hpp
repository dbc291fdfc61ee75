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
    };

    Header header;
    /// The match as it stands at the end of the file.
    rules::Match match;
    std::vector<Round> rounds{};
    /// The round to learn from: the last that the file's owner lost, or else the last of all.
    int tellingRound = 0;
};

/// `file` has the header, the whole log and any seal of a match. Throws Error.
std::shared_ptr<const MatchReplay> playThrough(const Replay& file);

} // namespace replay
