#pragma once

#include "bot/contender.hpp"
#include "bot/selfplay.hpp"
#include "replay/match_recorder.hpp"

namespace bot {

/// Games of one round between two bots, as fast as they can think.
struct Duel {
    rules::BySeat<Contender> bots;
    rules::BySeat<int> wins{};
    int draws = 0;
    /// Over all games.
    rules::BySeat<rules::MatchTotals> totals{};
    /// A sentence for each.
    std::vector<std::string> forfeits{};

    /// A game that `proceeds` stops does not count.
    void playGame(std::uint64_t seed, const std::function<bool()>& proceeds);

    [[nodiscard]] int games() const { return wins[0] + wins[1] + draws; }
    /// Wilson's 95% interval for the first bot's share of the wins, a draw being half of one.
    [[nodiscard]] std::pair<double, double> interval() const;
};

} // namespace bot
