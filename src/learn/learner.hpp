#pragma once

#include "learn/lessons/courses.hpp"
#include "learn/progress/progress_store.hpp"
#include "learn/progress/review_ledger.hpp"
#include "profile/profile.hpp"

#include <optional>

namespace learn {

/// What Learn knows of the player, for the window and the terminal alike. Only the progress is read
/// at once, so that the program starts no later for it.
class Learner {
public:
    /// The profile must outlive the learner, and is told of any trouble with files.
    explicit Learner(profile::Profile& profile);
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;

    [[nodiscard]] const Progress& progress() const { return m_store.now(); }
    void change(ProgressStore::Change change) { m_store.change(std::move(change)); }

    [[nodiscard]] const Library& library();

    /// Reviews that are noted here also give cards to revisit.
    [[nodiscard]] ReviewLedger& reviews();

    /// This is for a finished review whose replay may have no name. The bot's games add nothing.
    void addCardsOf(const coach::Review& review);

    /// Reads the files again, and starts to look through the recent games.
    void refresh();

    /// Works on that for a slice, and returns whether there is more to do.
    bool work();

    /// These two are as far as the work has come.
    [[nodiscard]] std::vector<coach::Habit> habits();
    [[nodiscard]] std::optional<rules::Time> bestTimeIn(const rules::GameSpec& race) const;

    /// This seed deals the bag that the openers are tried on.
    std::uint64_t bagSeed;

private:
    profile::Profile& m_profile;
    ProgressStore m_store;
    std::optional<Library> m_library;
    std::optional<ReviewLedger> m_reviews;
    std::optional<profile::History> m_history;
};

inline Day today() {
    return dayOf(profile::today());
}

} // namespace learn
