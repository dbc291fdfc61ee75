#pragma once

#include "profile/history/replay_files.hpp"
#include "profile/scores/score.hpp"

#include <map>

namespace profile {

/// Finds out which scores their replays bear out, a slice of work at a time.
class Proofs {
public:
    /// Takes on the scores that are shown. A replay that has not changed is not played again.
    void examine(const Home& home, const std::vector<Score>& scores);
    /// For a millisecond or two. Returns whether there is more to do.
    bool work();

    /// The score's replay, if that gives its mode and its result. Null while that is not known.
    [[nodiscard]] replay::SharedReplay proofOf(const Score& score) const;

private:
    struct Trial {
        std::filesystem::file_time_type writtenAt;
        bool opened = false;
        /// Empty for a replay that does not hold.
        std::optional<replay::Rerun> rerun{};
    };

    Home m_home;
    /// By the replay's name, so the newest comes first.
    std::map<std::string, Trial, std::greater<>> m_trials;
};

} // namespace profile
