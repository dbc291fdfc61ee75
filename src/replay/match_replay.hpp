#pragma once

#include "replay/match_entries.hpp"
#include "replay/replay.hpp"

#include <vector>

namespace replay {

/// A match that has been played through and found right.
struct MatchReplay {
    MatchHeader header;
    /// At its end.
    rules::Match match;
    /// Each side of each round is an ordinary replay, with the garbage among its moves.
    std::vector<rules::BySeat<SharedReplay>> rounds{};
    /// For each round.
    std::vector<rules::BySeat<int>> winsBefore{};
    /// The last that the file's player lost, or else the last of all: the one to learn from.
    int tellingRound = 0;
};

/// `blocks` follow the match's own. Throws Error.
std::shared_ptr<const MatchReplay> decodeMatch(const MatchHeader& header, std::string_view blocks);

} // namespace replay
