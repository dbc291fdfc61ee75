#include "learn/exercise/goal_search.hpp"
#include "learn/exercise/keys.hpp"
#include "learn/exercise/verdict.hpp"
#include "learn/openers/opener_drill.hpp"
#include "learn/puzzles/puzzle.hpp"
#include "learn/puzzles/stacker.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <map>

using namespace learn;

namespace {

bool isSolvedByKeys(const Exercise& exercise) {
    return verdictOn(exercise, playKeys(exercise, keysOfSolution(exercise))).kind ==
           Verdict::Kind::Solved;
}

} // namespace

TEST_CASE("every kind of puzzle comes from its seed, takes several pieces, and is solved by keys") {
    const auto kind = static_cast<PuzzleKind>(GENERATE(range(0, 6)));
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        CAPTURE(kind, seed);
        const Exercise puzzle = puzzleOf(kind, seed).exercise;
        CHECK(puzzle.solution.size() >= 2);
        CHECK((kind > PuzzleKind::SpinTriple || puzzle.solution.size() <= 4));
        CHECK(isSolvedByKeys(puzzle));
    }
    CHECK(puzzleOf(kind, 1).exercise.well == puzzleOf(kind, 1).exercise.well);
}

TEST_CASE("a rating moves by how unexpected the outcome is") {
    CHECK(ratingAfter(800, 800, true) == 824);
    CHECK(ratingAfter(800, 800, false) == 776);
    CHECK(ratingAfter(800, 1200, true) == 844);
    CHECK(ratingAfter(100, 100, false) == 100);
}

// The figures are those of solution-finder's "cover", for the same diagrams.
TEST_CASE("so many of the 5,040 bags build each opener", "[slow]") {
    const auto [id, asDrawn, either] =
        GENERATE(table<std::string, int, int>({{"tki", 1680, 2380},
                                               {"mko", 2184, 2184},
                                               {"hachispin", 2184, 3416},
                                               {"dt-cannon", 2520, 2856},
                                               {"pco", 1624, 2780}}));
    const coach::Opener& opener = *std::ranges::find(coach::openers(), id, &coach::Opener::id);
    std::array bag = rules::allPieceKinds;
    std::map<std::optional<Hand>, int> counts;
    do {
        ++counts[handFor(opener, bag)];
    } while (std::ranges::next_permutation(bag).found);
    CAPTURE(id);
    CHECK(counts[Hand::AsDrawn] == asDrawn);
    CHECK(counts[Hand::AsDrawn] + counts[Hand::Mirrored] == either);
}

TEST_CASE(
    "a bag that builds an opener gets a drill that carries it through, and the coach knows it",
    "[slow]") {
    for (const coach::Opener& opener : coach::openers()) {
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            CAPTURE(opener.id, seed);
            const std::vector<rules::PieceKind> bag = bagsOf(seed, rules::pieceKindCount);
            const std::optional<Exercise> drill = drillOf(opener, bag, seed);
            REQUIRE(drill.has_value() == handFor(opener, bag).has_value());
            if (!drill) {
                continue;
            }
            CHECK(isSolvedByKeys(*drill));
            std::vector<coach::Turn> turns;
            for (const rules::Locked& lock : playKeys(*drill, keysOfSolution(*drill))) {
                turns.push_back({rules::Game(), lock});
            }
            const coach::Opening opening = coach::openingOf(turns).value();
            CHECK(opening.opener == &opener);
            CHECK(opening.pieces == std::ssize(turns));
        }
    }
}
