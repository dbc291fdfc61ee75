#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace rules;
using testing::Board;
using testing::Table;

TEST_CASE("with priority for the drop, an instant slide falls into the first gap") {
    const Priority priority = GENERATE(Priority::None, Priority::Drop, Priority::Shift);
    Table table(PieceKind::O, {"@@........", "@@........", "####..####", "####..####"},
                {modes::sprint}, {.arr = 0, .softDrop = 0, .priority = priority});
    table.press(Action::SoftDrop);
    table.press(Action::Right);
    table.wait(200);
    CHECK(table.leftColumn() == (priority == Priority::Drop ? 4 : 8));
    CHECK(table.row() == (priority == Priority::Drop ? 0 : 2));
}

TEST_CASE("with priority for the shift, an instant soft drop slides into the first notch") {
    const Priority priority = GENERATE(Priority::None, Priority::Drop, Priority::Shift);
    Table table(
        PieceKind::O,
        {"#####@@...", "#####@@...", "###.......", "###.......", "#####.....", "#####....."},
        {modes::sprint}, {.arr = 0, .softDrop = 0, .priority = priority});
    table.press(Action::Left);
    table.wait(200);
    table.press(Action::SoftDrop);
    CHECK(table.leftColumn() == (priority == Priority::Shift ? 3 : 5));
    CHECK(table.row() == (priority == Priority::Shift ? 2 : 0));
}

TEST_CASE("after a spawn or a rotation, a charged slide waits exactly for the DCD") {
    Table table({modes::sprint}, {.das = 50, .arr = 0, .dcd = 20});
    table.game.respawnAs(PieceKind::T);
    table.press(Action::Left);
    table.wait(100);
    table.tap(Action::Clockwise);
    table.wait(100);
    // The T now lies against the wall. Stood up again, it has a column to spare.
    table.tap(Action::Clockwise);
    table.tap(GENERATE(Action::Anticlockwise, Action::HardDrop));
    const int column = table.leftColumn();
    REQUIRE(column > 0);
    table.wait(19);
    CHECK(table.leftColumn() == column);
    table.wait(1);
    CHECK(table.leftColumn() == 0);
}

TEST_CASE("a blocked tap is tried again after a rotation, once, and only while its key is down") {
    const bool retries = GENERATE(false, true);
    const bool isReleased = GENERATE(false, true);
    Table table(PieceKind::T, {"#######.@.", "#######@@@", "#######..."}, {modes::sprint},
                {.retriesShift = retries});
    table.press(Action::Left);
    if (isReleased) {
        table.release(Action::Left);
    }
    table.tap(Action::Clockwise);
    CHECK(table.leftColumn() == (retries && !isReleased ? 7 : 8));
    CHECK_FALSE(table.game.data().autoShift.blockedTap);
}

TEST_CASE("with IRS, the rotation keys that are down add up on a new piece") {
    const auto [keys, facing] = GENERATE(table<std::vector<Action>, Facing>(
        {{{Action::Clockwise}, Facing::East},
         {{Action::Anticlockwise}, Facing::West},
         {{Action::Clockwise, Action::HalfTurn}, Facing::West},
         {{Action::Clockwise, Action::Anticlockwise}, Facing::North}}));
    const bool irs = GENERATE(false, true);
    Table table({modes::sprint}, {.irs = irs});
    for (const Action key : keys) {
        table.press(key);
    }
    table.tap(Action::HardDrop);
    CHECK(table.game.piece()->facing == (irs ? facing : Facing::North));
}

TEST_CASE("with IHS, a new piece is held before the one that it brings is rotated") {
    Table table({modes::sprint}, {.irs = true, .ihs = true});
    const PieceKind first = table.game.piece()->kind;
    table.press(Action::Hold);
    table.press(Action::Clockwise);
    const PieceKind next = table.game.previews().front();
    table.tap(Action::HardDrop);
    CHECK(table.game.hold() == next);
    CHECK(table.game.piece()->kind == first);
    CHECK(table.game.piece()->facing == Facing::East);
    CHECK(table.game.hasUsedHold());
}

TEST_CASE("a piece that clears a row above the well is spared, but in a game of version 1") {
    const int version = GENERATE(1, 2);
    const bool clears = GENERATE(false, true);
    Board board(20, ".#########");
    board.insert(board.begin(), clears ? "@@@@######" : "@@@@......");
    Table table(PieceKind::I, board, {.mode = modes::marathon, .version = version});
    table.tap(Action::HardDrop);
    CHECK((table.game.ending() == Ending::LockedOut) == (version == 1 || !clears));
    CHECK(table.game.isOver() == (version == 1 || !clears));
}
