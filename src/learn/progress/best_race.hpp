#pragma once

#include "coach/pace.hpp"
#include "profile/history/history.hpp"

#include <optional>
#include <vector>

namespace learn {

/// Looks through the history for the player's best other race to the same goal, here or elsewhere.
class BestRace {
public:
    BestRace(const profile::Home& home, replay::Header race)
        : m_history(home), m_race(std::move(race)) {}

    /// Reads for a slice, and returns whether there is more to read.
    bool readMore();
    /// These are empty until it has been found.
    [[nodiscard]] const std::vector<rules::Time>& splits() const { return m_splits; }

private:
    profile::History m_history;
    replay::Header m_race;
    std::optional<coach::Transcriber> m_best;
    std::vector<rules::Time> m_splits;
};

} // namespace learn
