#pragma once

#include "engine/sys/files.hpp"
#include "learn/exercise/exercise.hpp"
#include "profile/profile.hpp"

#include <string>
#include <string_view>

namespace learn {

inline constexpr int lessonFileVersion = 1;
inline constexpr std::size_t maxLessonMebibytes = 1;

/// Reads a lesson, and plays its solution. The id is the name of the file. Throws FileError with
/// the line and the cause, also for a solution that misses the goal.
Exercise lessonIn(std::string_view text, const engine::Path& file);

Exercise readLesson(const engine::Path& file);

std::string fileTextOf(const Exercise& lesson);

/// Makes a lesson of a position, with the finest goal that a search reaches from it, and writes it
/// to a new file among the player's own. Returns that file, unless the store has to try again.
/// Throws std::invalid_argument with a sentence for the player.
std::optional<engine::Path> saveAsLesson(const rules::Position& position,
                                         profile::Profile& profile);

} // namespace learn
