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

} // namespace learn
