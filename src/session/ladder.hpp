#pragma once

#include "bot/levels.hpp"
#include "profile/history/history.hpp"

namespace session {

/// The player's record against each level of the bot. The replays are its only store.
class Ladder {
public:
    struct Record {
        int wins = 0;
        int losses = 0;
    };

    explicit Ladder(const std::deque<profile::PastGame>& games = {}) {
        for (const profile::PastGame& game : games) {
            for (int level = 1; game.isMatch() && level <= bot::levelCount; ++level) {
                if (game.name == bot::nameOfLevel(level) &&
                    game.result.state != rules::State::Playing) {
                    Record& record = m_records.at(level - 1);
                    ++(game.result.state == rules::State::Won ? record.wins : record.losses);
                }
            }
        }
    }

    [[nodiscard]] const Record& against(int level) const { return m_records.at(level - 1); }

    /// The one above the highest that has been beaten.
    [[nodiscard]] int suggestion() const {
        int level = bot::levelCount;
        while (level > 1 && against(level - 1).wins == 0 && against(level).wins == 0) {
            --level;
        }
        return level;
    }

private:
    std::array<Record, bot::levelCount> m_records{};
};

} // namespace session
