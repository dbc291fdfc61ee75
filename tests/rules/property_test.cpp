#include "rules/notation.hpp"
#include "support/planner.hpp"
#include "support/random_input.hpp"

#include <catch2/catch.hpp>

using namespace rules;

namespace {

Setup randomSetup(std::uint64_t seed) {
    Random random(seed, 1);
    const auto time = [&random](int most) {
        return static_cast<Time>(random.below(3) == 0 ? 0 : random.below(most));
    };
    return {.seed = seed,
            .startLevel = 1 + random.below(4),
            .handling = {time(200), time(50), time(100)}};
}

long blocksIn(const Well& well) {
    long blocks = 0;
    for (const std::string& row : rowsOf(well, wellRows)) {
        blocks += std::ssize(row) - std::ranges::count(row, '.');
    }
    return blocks;
}

void requireSound(const Game& game) {
    REQUIRE(blocksIn(game.well()) == 4 * game.piecesLocked() - game.well().width() * game.lines());
    REQUIRE(game.well().fits(game.piece()) == !game.isOver());
    REQUIRE(game.well().stackHeight() <= visibleRows);
}

} // namespace

TEST_CASE("under random input, cells are conserved and the piece never overlaps the stack") {
    const std::uint64_t seed = GENERATE(range(0, 25));
    CAPTURE(seed);
    Game game(randomSetup(seed));
    Events events;
    for (const Input& input : testing::randomInputs(seed, 300)) {
        game.apply(input, events);
        requireSound(game);
    }
}

TEST_CASE("in tidy play, cells are conserved and the events add up to the score") {
    Game game({.seed = GENERATE(1U, 4U)});
    Events events;
    while (game.piecesLocked() < 70 && !game.isOver()) {
        testing::tapAll(game, testing::planPiece(game), events);
        requireSound(game);
    }
    Points points = 0;
    for (const Event& event : events) {
        if (const auto* lock = std::get_if<Locked>(&event)) {
            points += 15 + 150 * lock->cleared.count * lock->cleared.count;
        }
    }
    CHECK(game.lines() > 15);
    CHECK(game.score() == points);
}

TEST_CASE("cutting time into other slices, or going on from a copy, changes nothing") {
    const std::uint64_t seed = GENERATE(range(0, 25));
    CAPTURE(seed);
    Random random(seed, 2);
    Game whole(randomSetup(seed));
    Game sliced = whole;
    Events wholeEvents;
    Events slicedEvents;
    for (const Input& input : testing::randomInputs(seed, 300)) {
        whole.apply(input, wholeEvents);
        for (Time time = sliced.time(); time < input.time; time += 1 + random.below(40)) {
            Game copy = sliced;
            copy.advanceTo(time, slicedEvents);
            sliced = copy;
        }
        sliced.apply(input, slicedEvents);
    }
    CHECK(sliced == whole);
    CHECK(slicedEvents.size() == wholeEvents.size());
}

TEST_CASE("a seed deals the same pieces in every release") {
    Game game({.seed = 1});
    Events events;
    std::string dealt;
    while (dealt.size() < 20) {
        dealt += letterOf(game.piece().kind);
        game.replaceStack(Well(9));
        testing::tapAll(game, {Action::HardDrop}, events);
    }
    CHECK(dealt == "LJTITSOSOZLLTOJSIZTT");
}
