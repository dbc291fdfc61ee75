#pragma once

#include "coach/reasons.hpp"
#include "learn/exercise/exercise.hpp"
#include "profile/home.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace learn {

struct Course {
    std::string_view id;
    std::string_view title;
    std::string_view summary;
};

/// The last course holds the lessons that the player has written or been given.
inline constexpr auto courses = std::to_array<Course>({
    {"first-steps", "First steps", "Move, rotate, drop and clear. It takes five minutes."},
    {"stacking", "Clean stacking", "Leave no holes, and keep a shaft for the I."},
    {"digging", "Digging", "Get down through garbage and mistakes."},
    {"finesse", "Finesse", "Put every piece in place with the fewest keys."},
    {"spins", "Spins", "Tuck and rotate pieces into places that look closed."},
    {"attack", "Combos and attack", "Send more garbage with the same pieces."},
    {"openers", "Openers", "Begin a game with a plan."},
    {"perfect-clears", "Perfect clears", "Leave nothing behind."},
    {"yours", "Your lessons", "The analysis board saves a position here."},
});

/// The lessons that come with the game, in their order.
const std::vector<Exercise>& builtInLessons();

struct Library {
    /// The built-in lessons come first, and then the player's own by name.
    std::vector<Exercise> lessons;

    /// There is a message for each file that is left out.
    std::vector<std::string> problems;
};

Library libraryIn(const profile::Home& home);

/// Returns the lesson that teaches how to avoid this kind of fault.
const Exercise& lessonAgainst(coach::Reason::Kind habit);

} // namespace learn
