#include "notation/notation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/planner.hpp"
#include "support/random_input.hpp"
#include "support/random_spec.hpp"

using namespace notation;
using namespace rules;

namespace {

Game randomGame(const Mode* mode, std::uint64_t seed) {
    Random random(seed, 1);
    const auto time = [&random](int most) {
        return static_cast<Time>(random.below(3) == 0 ? 0 : random.below(most));
    };
    GameSpec spec{mode, {seed, 1 + random.below(std::min(mode->rules->levels.count, 600))}};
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

/// Counts the blocks that a game should hold, from its events alone.
struct BlockCount {
    long blocks;

    void follow(const Events& events, const Game& game) {
        const int width = game.well().width();
        for (const Event& event : events) {
            if (const auto* const lock = std::get_if<Locked>(&event)) {
                blocks += 4 - width * lock->cleared.count;
            } else if (const auto* const rise = std::get_if<GarbageRose>(&event)) {
                blocks += (width - 1) * rise->rows;
            }
        }
    }
};

/// Garbage rows come in with one hole each.
void requireSound(const Game& game) {
    const int width = game.well().width();
    const int garbage =
        std::min(game.goal().garbageRows, game.goal().garbageRows - game.garbageLeft() + 10);
    REQUIRE(blocksIn(game.well()) ==
            4 * game.piecesLocked() + (width - 1) * garbage - width * game.lines());
    REQUIRE((!game.piece() || game.well().fits(game.piece().value())));
}

/// The games are those of every mode, and then games under random rules.
Game gameNumber(std::size_t number) {
    const std::vector<const Mode*> modes = soloModes();
    if (number < 8 * modes.size()) {
        return randomGame(modes[number % modes.size()], number);
    }
    return Game(testing::randomSpec(number));
}

constexpr std::size_t gameCount = 350;

} // namespace

TEST_CASE("under random input and any rules, cells are conserved", "[slow]") {
    const std::size_t number = GENERATE(range(std::size_t{0}, gameCount));
    CAPTURE(number);
    Game game = gameNumber(number);
    BlockCount count{blocksIn(game.well())};
    for (const Input& input : testing::randomInputs(number, 300)) {
        Events events;
        game.apply(input, events);
        const bool wasWiped = std::ranges::any_of(
            events, [](const Event& event) { return std::holds_alternative<Wiped>(event); });
        if (wasWiped || game.isOver()) {
            // Both can take blocks out of the well without clearing them.
            return;
        }
        count.follow(events, game);
        // The rows of a dig come in without an event, and each has one hole.
        const long supplied = blocksIn(game.well()) - count.blocks;
        REQUIRE(supplied % (game.well().width() - 1) == 0);
        REQUIRE(supplied >= 0);
        REQUIRE(supplied <= (game.goal().garbageRows > 0 ? game.lines() * game.well().width() : 0));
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

TEST_CASE("cutting time into other slices, or going on from a copy, changes nothing", "[slow]") {
    const std::size_t seed = GENERATE(range(std::size_t{0}, gameCount));
    CAPTURE(seed);
    Random random(seed, 2);
    Game whole = gameNumber(seed);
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
