#pragma once

#include "learn/board/study_files.hpp"
#include "learn/lessons/courses.hpp"
#include "learn/progress/match_report.hpp"
#include "learn/progress/progress.hpp"
#include "learn/progress/review_ledger.hpp"
#include "profile/profile.hpp"

#include <functional>
#include <map>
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

    [[nodiscard]] const Progress& progress() const { return m_progress; }
    /// The change shows at once. It is made again on the file, by the profile's store, so it must
    /// own all that it uses.
    void change(const std::function<void(Progress&)>& change);

    /// A card that cannot be played is left out, and reported.
    [[nodiscard]] std::vector<Card> cardsDue();

    [[nodiscard]] const Library& library();
    [[nodiscard]] const std::vector<coach::Opener>& ownOpeners();
    void deleteOpener(const engine::Path& file);
    [[nodiscard]] const std::vector<StoredStudy>& studies();
    [[nodiscard]] profile::Profile& profile() { return m_profile; }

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

    /// This is null until the work has come to it, which it does only once it has been asked for.
    [[nodiscard]] const MatchReport* report();

    /// This seed deals the bag that the openers are tried on.
    std::uint64_t bagSeed;

private:
    void readProgress();

    profile::Profile& m_profile;
    profile::KeptFile m_progressFile;
    Progress m_progress;
    /// This says of each card's lesson whether it can be played, since finding out takes a while.
    std::map<std::string, bool> m_isPlayable;
    std::optional<Library> m_library;
    std::optional<std::vector<coach::Opener>> m_ownOpeners;
    std::optional<std::vector<StoredStudy>> m_studies;
    std::optional<ReviewLedger> m_reviews;
    std::optional<profile::History> m_history;
    bool m_wantsReport = false;
    std::optional<MatchReport> m_report;
};

inline Day today() {
    return dayOf(profile::today());
}

} // namespace learn
