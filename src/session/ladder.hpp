#pragma once

#include "bot/levels.hpp"
#include "profile/history/history.hpp"

#include <algorithm>
#include <array>
#include <deque>

namespace session {

/// The player's record against each level of our bot, in even matches. The replays are its only
/// store.
class Ladder {
public:
    struct Record {
        int wins = 0;
        int losses = 0;
    };

    explicit Ladder(const std::deque<profile::PastGame>& games = {}) {
        for (const profile::PastGame& game : games) {
            if (!counts(game.header)) {
                continue;
            }
            Record& record = m_records.at(game.header.firstOpponent().level - 1);
            if (game.result.state == rules::State::Won) {
                ++record.wins;
            } else if (game.result.state == rules::State::Lost) {
                ++record.losses;
            }
        }
    }

    [[nodiscard]] const Record& against(int level) const { return m_records.at(level - 1); }

    /// The level above the highest that has been beaten.
    [[nodiscard]] int suggestion() const {
        int level = bot::levelCount;
        while (level > 1 && against(level - 1).wins == 0 && against(level).wins == 0) {
            --level;
        }
        return level;
    }

private:
    static bool counts(const replay::Header& header) {
        if (header.participants.size() != 2) {
            return false;
        }

        const bool isEven =
            std::ranges::all_of(header.participants, [](const replay::Participant& seat) {
                return seat.handicap == 0 && seat.pace == 0;
            });
        return bot::levelIn(header.firstOpponent()) && isEven && !header.spec.mode->isCustom &&
               !header.spec.start.resumption;
    }

    std::array<Record, bot::levelCount> m_records{};
};

} // namespace session
