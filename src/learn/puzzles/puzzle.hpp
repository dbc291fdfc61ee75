#pragma once

#include "learn/exercise/exercise.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace learn {

enum class PuzzleKind : std::uint8_t { SpinDouble, SpinTriple, PerfectClear, Dig, Combo, Lines };

/// These are in the order of PuzzleKind, and are never translated.
inline constexpr std::array<std::string_view, 6> puzzleKindNames{
    "t-spin-double", "t-spin-triple", "perfect-clear", "dig", "combo", "lines"};

struct Puzzle {
    Exercise exercise;

    /// The rating is on the scale of the player's own, and is computed from the search.
    int rating = 0;
};

/// Lets the bot play until a position turns up from which a search reaches this kind of goal. A
/// seed always gives the same puzzle. It touches nothing shared, so it may run on any thread.
Puzzle puzzleOf(PuzzleKind kind, std::uint64_t seed);

/// Makes a few puzzles, of any of these kinds, and returns the one nearest to `rating`.
Puzzle puzzleNear(int rating, const std::vector<PuzzleKind>& kinds, std::uint64_t seed);

/// Returns the player's rating after a puzzle, by Elo's formula.
int ratingAfter(int player, int puzzle, bool hasSolved);

} // namespace learn
