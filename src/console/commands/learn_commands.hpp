#pragma once

#include "console/commands/commands.hpp"
#include "learn/puzzles/puzzle.hpp"

namespace console {

/// Without files, it lists the built-in lessons and the player's own. Returns whether every one
/// could be read and its solution reached the goal.
bool printLessons(const profile::Home& home, const std::vector<std::string>& files, Format format);

/// The puzzles have the seeds from `seed` on.
void printPuzzles(learn::PuzzleKind kind, std::uint64_t seed, int count, Format format);

/// Prints a replay's game as a fumen code, with a page for each piece.
void printFumen(const engine::Path& file, Format format);

} // namespace console
