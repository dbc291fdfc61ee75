#include "bench/learning.hpp"

#include "learn/puzzles/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bench {

void measurePuzzles(Report& report) {
    constexpr int puzzles = 100;
    for (std::size_t kind = 0; kind < learn::puzzleKindNames.size(); ++kind) {
        std::vector<double> times;
        std::vector<double> ratings;
        for (int seed = 1; seed <= puzzles; ++seed) {
            const Clock::time_point start = Clock::now();
            ratings.push_back(learn::puzzleOf(static_cast<learn::PuzzleKind>(kind), seed).rating);
            times.push_back(millisecondsSince(start));
        }
        report.atMost(100,
                      fmt::format("Making a {} puzzle, median ms", learn::puzzleKindNames.at(kind)),
                      percentile(times, 0.5));
        fmt::print("  The longest took {:.0f} ms. Ratings run from {} through {} to {}.\n",
                   percentile(times, 1), std::ranges::min(ratings), percentile(ratings, 0.5),
                   percentile(ratings, 1));
    }
}

} // namespace bench
