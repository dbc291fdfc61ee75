#pragma once

#include "learn/exercise/exercise.hpp"

#include <optional>

namespace learn {

struct Finding {
    bot::Line line;

    /// The positions that the search had to look at, which is a measure of how hidden the line is.
    std::int64_t positions = 0;
};

/// Looks for a way to the exercise's goal.
///
/// A perfect clear is left to the solver. Any other goal gets a beam search that follows the
/// placements which look best, as a player would. It begins with a beam of one position and doubles
/// that until it succeeds, so an obvious solution is found at once and a hidden one late. A line
/// that it returns is a proof, but no result does not prove that there is none.
std::optional<Finding> findSolution(const Exercise& exercise, int widestBeam);

/// Returns what is left of the exercise once these of its pieces have been placed.
Exercise restOf(const Exercise& exercise, std::span<const rules::Piece> placed);

/// The last moment of an exercise at which its goal could still be reached.
struct LastChance {
    /// So many pieces had been placed, and had left this stack.
    int pieces;
    rules::Well well;
    bot::Line line;
};

/// The goal must be a perfect clear, since only for that does the search prove that there is no
/// way.
LastChance lastChanceIn(const Exercise& exercise, std::span<const rules::Locked> locks);

} // namespace learn
