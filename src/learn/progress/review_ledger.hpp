#pragma once

#include "coach/review.hpp"
#include "profile/history/history.hpp"
#include "profile/store.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

namespace learn {

/// What the coach found in past games. A review takes seconds, so its figures are kept in a file.
/// That file is only a cache: whatever is wrong with it is worked out again from the replays.
class ReviewLedger {
public:
    /// So many of the latest games are reviewed unasked, and count towards the habits.
    static constexpr std::size_t recentGames = 20;

    using Games = std::span<const profile::PastGame* const>;

    /// The store must outlive the ledger. `onNoted` is shown each review that is noted.
    ReviewLedger(const profile::Home& home, profile::Store& store,
                 std::function<void(const coach::Review&)> onNoted = {},
                 std::function<std::vector<coach::Opener>()> ownOpeners = {});

    /// The review must have finished.
    void note(const std::string& replayName, const coach::Review& review);

    /// Works for a slice on the first of these games that is not known yet. Returns whether there
    /// is more to do.
    bool reviewMore(Games games);

    [[nodiscard]] std::optional<float> accuracyOf(const profile::PastGame& game) const;

    [[nodiscard]] coach::Habits habitsIn(Games games) const;

private:
    struct Findings {
        std::optional<float> accuracy{};
        std::vector<coach::Habit> habits{};
    };

    [[nodiscard]] const Findings* findingsOf(const profile::PastGame& game) const;
    void readFile();
    void addToFile(const std::string& replayName, const Findings& findings);

    profile::KeptFile m_file;
    profile::Store& m_store;
    std::function<void(const coach::Review&)> m_onNoted;
    std::function<std::vector<coach::Opener>()> m_ownOpeners;

    /// The key is the name of the replay's file.
    std::map<std::string, Findings> m_known;

    engine::Path m_reviewed;
    std::optional<coach::Review> m_review;
};

/// Picks the latest games that the player finished without help, the newest first.
std::vector<const profile::PastGame*> recentGamesIn(const profile::History& history);

} // namespace learn
