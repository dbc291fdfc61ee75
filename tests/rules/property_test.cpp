#include "notation/notation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/planner.hpp"
#include "support/random_input.hpp"

using namespace notation;
using namespace rules;

namespace {

Game randomGame(const Mode* mode, std::uint64_t seed) {
    Random random(seed, 1);
    const auto time = [&random](int most) {
        return static_cast<Time>(random.below(3) == 0 ? 0 : random.below(most));
    };
    GameSpec spec{mode, {seed, 1 + random.below(mode->rules->levels.count)}};
    if (seed % 3 == 0) {
        spec.rules.delays = {time(300), time(300)};
    }
    return Game(spec, {time(200), time(50), time(100), time(50), random.below(2) == 0,
                       random.below(2) == 0});
}

long blocksIn(const Well& well) {
    long blocks = 0;
    for (const std::string& row : rowsOf(well, wellRows)) {
        blocks += std::ssize(row) - std::ranges::count(row, '.');
    }
    return blocks;
}

/// Garbage rows come in with one hole each.
void requireSound(const Game& game, long wipedBlocks = 0) {
    const int width = game.well().width();
    const int garbage =
        std::min(game.goal().garbageRows, game.goal().garbageRows - game.garbageLeft() + 10);
    REQUIRE(blocksIn(game.well()) + wipedBlocks ==
            4 * game.piecesLocked() + (width - 1) * garbage - width * game.lines());
    REQUIRE((!game.piece() || game.well().fits(game.piece().value())));
}

} // namespace

TEST_CASE("under random input, cells are conserved and the piece never overlaps the stack") {
    const rules::Mode* const mode = GENERATE(from_range(rules::soloModes()));
    const std::uint64_t seed = GENERATE(range(0, 12));
    CAPTURE(mode->name, seed);
    Game game = randomGame(mode, seed);
    long wipedBlocks = 0;
    for (const Input& input : testing::randomInputs(seed, 400)) {
        Events events;
        game.apply(input, events);
        if (std::ranges::any_of(
                events, [](const Event& event) { return std::holds_alternative<Wiped>(event); })) {
            REQUIRE(blocksIn(game.well()) <= 4);
            wipedBlocks = 4 * game.piecesLocked() - 10 * game.lines() - blocksIn(game.well());
        }
        requireSound(game, wipedBlocks);
    }
}

TEST_CASE("tidy play wins each race, and conserves its cells on the way") {
    Game game({.mode = GENERATE(rules::modes::sprint, rules::modes::dig),
               .start = {.seed = GENERATE(1U, 2U)}});
    Events events;
    while (!game.isOver()) {
        testing::tapAll(game, testing::planPiece(game), events);
        requireSound(game);
    }
    CHECK(game.ending() == Ending::GoalReached);
}

TEST_CASE("in tidy play, cells are conserved and the events add up to the score") {
    Game game({.start = {.seed = GENERATE(1U, 4U)}});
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
    const rules::Mode* const mode = GENERATE(from_range(rules::soloModes()));
    const std::uint64_t seed = GENERATE(range(0, 12));
    CAPTURE(mode->name, seed);
    Random random(seed, 2);
    Game whole = randomGame(mode, seed);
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
    CHECK(testing::piecesDealt({.start = {.seed = 1}}, 20) == "LJTITSOSOZLLTOJSIZTT");
    CHECK(testing::piecesDealt({.mode = rules::modes::sprint, .start = {.seed = 1}}, 14) ==
          "LOSTZIJOLIJZTS");
}
