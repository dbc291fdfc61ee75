#include "notation/notation.hpp"
#include "rules/game/timeline.hpp"
#include "rules/spec/rule_table.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"
#include "support/random_spec.hpp"

using namespace rules;
using testing::Table;

namespace {

GameSpec withDelays(Delays delays) {
    GameSpec spec{modes::marathon};
    spec.rules.delays = delays;
    return spec;
}

/// Two O pieces clear the well, if both go to the right.
GameSpec puzzle(const std::vector<PieceKind>& queue) {
    const Position position{notation::wellFromRows({"######....", "######...."}, 10)};
    return {.mode = modes::sprint,
            .start = {.position = position, .queue = queue},
            .goal = {.clear = {.perfect = true}}};
}

void dropToTheRight(Table& table, int columns) {
    for (; columns > 0; --columns) {
        table.tap(Action::Right);
    }
    table.wait(100);
    table.tap(Action::HardDrop);
}

} // namespace

TEST_CASE("a clear delay and then an entry delay pass without a piece") {
    const int rows = GENERATE(0, 1);
    Table table(withDelays({.clear = 300, .entry = 100}));
    table.clearRows(rows);
    if (rows > 0) {
        table.wait(299);
        CHECK(table.game.phase() == Phase::Clearing);
        table.wait(1);
    }
    table.wait(99);
    CHECK(table.game.phase() == Phase::EntryDelay);
    CHECK_FALSE(table.game.piece());

    table.wait(1);
    CHECK(table.game.piece());
    CHECK(table.count<Entered>() == 1);
}

TEST_CASE("between two pieces a direction charges, and the other keys do nothing") {
    Table table(withDelays({.entry = 400}), {.arr = 0});
    table.tap(Action::HardDrop);
    table.wait(100);
    table.events.clear();
    table.press(Action::Left);
    for (const Action action : {Action::HardDrop, Action::Hold, Action::Clockwise}) {
        table.tap(action);
    }
    CHECK(table.events.empty());

    table.wait(300);
    CHECK(table.leftColumn() == 0);
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("a puzzle is won by its goal, and lost when its pieces run out") {
    const auto [secondShift, ending] =
        GENERATE(table<int, Ending>({{2, Ending::GoalReached}, {1, Ending::OutOfPieces}}));
    Table table(puzzle({PieceKind::O, PieceKind::O}));
    CHECK(notation::lettersOf(table.game.previews()) == "O");
    dropToTheRight(table, 4);
    CHECK(table.game.previews().empty());
    CHECK(table.game.state() == State::Playing);

    dropToTheRight(table, secondShift);
    CHECK(table.game.ending() == ending);
}

TEST_CASE("at the end of a finite queue the held piece comes last, and nothing more can be held") {
    Table table(puzzle({PieceKind::T, PieceKind::O}));
    table.tap(Action::Hold);
    dropToTheRight(table, 4);
    table.tap(Action::Hold);
    CHECK(table.game.piece().value().kind == PieceKind::T);
    CHECK_FALSE(table.game.hold());
}

TEST_CASE("undo, forgiving a top-out and taking a position are separate") {
    const Flags flags = GENERATE(Flags{.allowsUndo = true}, Flags{.forgivesTopOut = true},
                                 Flags{.allowsPositions = true});
    Timeline timeline({.mode = modes::ultra, .flags = flags});
    Events events;
    timeline.make(Position{.hold = PieceKind::S}, events);
    CHECK(timeline.game().hold().has_value() == flags.allowsPositions);

    timeline.make(KeyEvent{Action::HardDrop, KeyChange::Press}, events);
    timeline.make(Undo{}, events);
    CHECK((timeline.game().piecesLocked() == 0) == flags.allowsUndo);

    Table table(PieceKind::O, testing::Board(19, "....##...."),
                {.mode = modes::ultra, .flags = flags});
    table.tap(Action::HardDrop);
    CHECK(table.game.isOver() != flags.forgivesTopOut);
}

TEST_CASE("undo snapshots share one spec") {
    Timeline timeline({modes::zen});
    const GameSpec* const spec = &timeline.game().spec();
    Events events;
    timeline.make(KeyEvent{Action::HardDrop, KeyChange::Press}, events);
    timeline.make(Undo{}, events);
    CHECK(&timeline.game().spec() == spec);
}

TEST_CASE("each row of the table of rules changes its own rule and no other") {
    for (const RuleInfo& rule : ruleTable()) {
        CAPTURE(rule.key);
        CHECK(ruleNamed(rule.key) == &rule);
        const GameSpec before{modes::sprint};
        GameSpec after = before;
        const int value = rule.get(before) == rule.max ? rule.min : rule.max;
        rule.set(after, value);
        CHECK_FALSE(isStandard(after));
        for (const RuleInfo& other : ruleTable()) {
            CHECK(other.get(after) == (&other == &rule ? value : other.get(before)));
        }
    }
}

TEST_CASE("under any rules of the table, a piece in play is always on free cells") {
    int locks = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Game game(testing::randomSpec(seed));
        for (const Input& input : testing::randomInputs(seed, 150)) {
            Events events;
            game.apply(input, events);
            // Retro lets a new piece overlap the stack, so that it may yet get free.
            const bool mayOverlap = game.countsFrames() && game.rules().frames->entersOverStack;
            REQUIRE((!game.piece() || mayOverlap || game.well().fits(*game.piece())));
        }
        locks += game.piecesLocked();
    }
    CHECK(locks > 500);
}
