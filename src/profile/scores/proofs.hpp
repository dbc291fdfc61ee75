#pragma once

#include "profile/history/replay_files.hpp"
#include "profile/scores/score.hpp"

#include <map>

namespace profile {

/// Finds out which scores their replays bear out, a slice of work at a time.
class Proofs {
public:
    Proofs() = default;
    Proofs(const Proofs&) = delete;
    Proofs& operator=(const Proofs&) = delete;

    /// Takes on the scores that are shown. A replay that has not changed is not played again.
    void examine(const Home& home, const ScoreTables& tables);
    /// Works for a millisecond or two, and returns whether there is more to do.
    bool work();

    /// Returns the score's replay if that gives its mode and its result. Otherwise, and while that
    /// is not known, the result is null.
    [[nodiscard]] replay::SharedReplay proofOf(const Score& score) const;

private:
    struct Trial {
        std::filesystem::file_time_type writtenAt;
        bool opened = false;
        /// This is empty for a replay that does not hold.
        std::optional<replay::Rerun> rerun{};
    };

    Home m_home;
    /// The key is the replay's name, in descending order so that the newest comes first.
    using Trials = std::map<std::string, Trial, std::greater<>>;
    Trials m_trials;
    /// The trials before this one are over.
    Trials::iterator m_next = m_trials.end();
};

} // namespace profile
