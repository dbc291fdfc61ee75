#pragma once

#include "bot/contender.hpp"
#include "bot/selfplay.hpp"
#include "rules/match/match.hpp"

#include <array>

namespace bot {

/// Games of one round between two bots, as fast as they can think.
struct Duel {
    std::array<Contender, 2> bots;
    std::array<int, 2> wins{};
    int draws = 0;
    /// These are the attack and the pieces of all games.
    std::array<rules::MatchTotals, 2> totals{};
    /// There is a sentence for each forfeit.
    std::vector<std::string> forfeits{};

    /// Returns the bytes of the game's replay. A game that `proceeds` stops has none, and does not
    /// count.
    std::optional<std::string> playGame(std::uint64_t seed, const std::function<bool()>& proceeds);

    [[nodiscard]] int games() const { return wins[0] + wins[1] + draws; }
    /// Wilson's 95% interval for the first bot's share of the wins, a draw being half of one.
    [[nodiscard]] std::pair<double, double> interval() const;
};

} // namespace bot
