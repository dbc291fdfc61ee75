#pragma once

#include "profile/store.hpp"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace learn {

inline constexpr int progressVersion = 1;

/// A date on the player's own calendar, counted from the start of 1970.
using Day = int;

/// The date must be written as YYYY-MM-DD.
Day dayOf(std::string_view date);

/// A turning point of one of the player's games, which comes back as a puzzle.
struct Card {
    /// This is a hash of the puzzle, so that a game which is reviewed again adds nothing.
    std::uint32_t id = 0;

    /// The puzzle is kept as the text of a lesson file, so it outlasts its replay.
    std::string lesson{};

    Day due = 0;
    int visits = 0;

    bool operator==(const Card&) const = default;
};

struct DailyRecord {
    Day lastSolved = 0;
    int streak = 0;

    /// The tries that the last puzzle took. It is 0 if its solution was shown first.
    int tries = 0;

    /// A streak lasts until a whole day has gone by without the puzzle.
    [[nodiscard]] int streakOn(Day today) const { return today - lastSolved <= 1 ? streak : 0; }

    void noteSolved(Day day, int triesTaken);

    bool operator==(const DailyRecord&) const = default;
};

/// All that the player has done in Learn.
struct Progress {
    static constexpr std::size_t mostCards = 60;

    bool wasOfferedFirstCourse = false;
    std::set<std::string> lessonsDone{};
    int rating = 800;
    int puzzlesSolved = 0;

    /// How often each opener has been carried through without help, by its id.
    std::map<std::string, int> openersDone{};

    DailyRecord daily{};

    /// The oldest card comes first.
    std::vector<Card> cards{};
    std::set<std::uint32_t> cardsEverAdded{};
    /// Cards that could not be read are kept as their JSON, and are written back as they were.
    std::vector<std::string> damagedCards{};

    /// The oldest card makes room, if it must.
    void addCard(const Card& card);

    /// A card goes once it is solved cleanly on a return, since its first visit may follow straight
    /// on the review that gave the answer. Until then it comes back after ever more days.
    void noteVisit(std::uint32_t id, bool wasClean, Day today);

    [[nodiscard]] std::vector<Card> cardsDueOn(Day today) const;

    bool operator==(const Progress&) const = default;
};

/// Throws std::invalid_argument, with a cause that follows the file's name.
Progress progressIn(std::string_view text);

std::string textOf(const Progress& progress);

profile::KeptFile progressFileOf(const profile::Home& home);

/// Takes what that file holds, or nothing if there is none. Throws FileError.
Progress progressIn(const std::optional<std::string>& text, const engine::Path& file);

} // namespace learn
