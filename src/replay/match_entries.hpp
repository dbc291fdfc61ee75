#pragma once

#include "replay/records.hpp"
#include "rules/match/match.hpp"

/// What a match's file and its network messages are made of. Every reader throws Error.
namespace replay {

struct MatchHeader {
    rules::MatchSetup setup{};
    /// As they were found: they may be any bytes.
    rules::BySeat<std::string> names{};
    /// Of the player whose file this is.
    rules::Seat own = 0;
    std::int64_t startedAt = 0;

    /// How a list of games, and a round by itself, describe it.
    [[nodiscard]] Header of(int round, rules::Seat seat) const {
        return {.spec = setup.of(round, seat), .startedAt = startedAt};
    }

    bool operator==(const MatchHeader&) const = default;
};

struct LeftRound {};

/// One thing that one player did. A record's wait is since that player's last in the round.
struct Entry {
    rules::Seat seat;
    std::variant<Record, LeftRound, rules::Forfeit::Cause> what;
};

void put(std::string& bytes, const MatchHeader& header);
void put(std::string& bytes, const Entry& entry);

MatchHeader takeMatchHeader(ByteReader& reader);
Entry takeEntry(ByteReader& reader);

} // namespace replay
