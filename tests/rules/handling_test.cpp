#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace rules;
using testing::Table;

TEST_CASE("a held direction shifts at once, after the DAS, and then every ARR") {
    Table table(PieceKind::O, {});
    table.press(Action::Left);
    for (const auto& [wait, column] :
         {std::pair{0, 3}, {166, 3}, {1, 2}, {32, 2}, {1, 1}, {33, 0}}) {
        table.wait(wait);
        CHECK(table.leftColumn() == column);
    }
}

TEST_CASE("an ARR of 0 goes straight to the obstacle") {
    const Time das = GENERATE(0, 117);
    Table table(PieceKind::O, {}, {}, {.das = das, .arr = 0});
    table.press(Action::Right);
    table.wait(das);
    CHECK(table.leftColumn() == 7);
}

TEST_CASE("a tap against a held direction returns to the wall") {
    Table table(PieceKind::O, {});
    table.press(Action::Right);
    table.wait(400);
    table.press(Action::Left);
    table.wait(60);
    CHECK(table.leftColumn() == 6);
    table.release(Action::Left);
    table.wait(33);
    CHECK(table.leftColumn() == 7);
}

TEST_CASE("a charged shift carries over to the next piece") {
    Table table(PieceKind::O, {});
    table.game.replaceNext(0, PieceKind::O);
    table.press(Action::Left);
    table.wait(300);
    table.tap(Action::HardDrop);
    table.wait(4 * 33);
    CHECK(table.leftColumn() == 0);
}

TEST_CASE("a shift just after a hard drop moves the next piece") {
    Table table(PieceKind::O, {});
    table.game.replaceNext(0, PieceKind::O);
    table.tap(Action::HardDrop);
    table.wait(2);
    table.tap(Action::Left);
    CHECK(table.board(1) == testing::Board{"....OO..."});
    CHECK(table.leftColumn() == 3);
}

TEST_CASE("the drop guard ignores a hasty second hard drop") {
    const auto [guard, gap, pieces] = GENERATE(
        table<Time, Time, int>({{60, 30, 1}, {60, 59, 1}, {60, 60, 2}, {60, 150, 2}, {0, 0, 2}}));
    Table table(GameSpec{}, {.dropGuard = guard});
    table.tap(Action::HardDrop);
    table.wait(gap);
    table.tap(Action::HardDrop);
    CHECK(table.game.piecesLocked() == pieces);
}

TEST_CASE("a held hard drop drops one piece") {
    Table table;
    for (int repeats = 0; repeats < 20; ++repeats) {
        table.press(Action::HardDrop);
        table.wait(100);
    }
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("the drop guard is twice as long after a piece locks by itself") {
    const auto [gap, pieces] = GENERATE(table<Time, int>({{119, 1}, {120, 2}}));
    Table table(PieceKind::I, {"@@@@....."});
    table.wait(1000 + gap);
    table.tap(Action::HardDrop);
    CHECK(table.game.piecesLocked() == pieces);
}

TEST_CASE("turning disturbs neither a slide nor the fall") {
    Table plain(PieceKind::O, {}, {.start = {.level = 4}});
    Table turning = plain;
    plain.press(Action::Left);
    turning.press(Action::Left);
    while (plain.game.time() < 1500) {
        turning.tap(Action::Clockwise);
        plain.wait(7);
        turning.wait(7);
        REQUIRE(turning.game.piece()->cells() == plain.game.piece()->cells());
    }
}

TEST_CASE("a held shift can be made to wait again with each new piece") {
    Table table(PieceKind::O, {}, {}, {.carriesShift = false});
    table.game.replaceNext(0, PieceKind::O);
    table.press(Action::Left);
    table.wait(300);
    table.tap(Action::HardDrop);
    table.wait(166);
    CHECK(table.leftColumn() == 4);
    table.wait(1);
    CHECK(table.leftColumn() == 3);
}

TEST_CASE("a modern soft drop has the player's speed, but is never slower than gravity") {
    const auto [softDrop, level, rows] = GENERATE(
        table<Time, int, int>({{25, 1, 4}, {10, 1, 10}, {0, 1, 19}, {500, 11, 2}, {40, 12, 3}}));
    Table table({.mode = rules::modes::marathon, .start = {.level = level}},
                {.softDrop = softDrop});
    table.press(Action::SoftDrop);
    table.wait(100);
    CHECK(table.row() == 19 - rows);
    CHECK(table.game.score() == rows);
    CHECK(table.game.piecesLocked() == 0);
}

TEST_CASE("a held soft drop goes on with the next piece, unless that is turned off") {
    const bool carries = GENERATE(true, false);
    Table table({.mode = rules::modes::marathon}, {.carriesSoftDrop = carries});
    table.press(Action::SoftDrop);
    table.tap(GENERATE(Action::HardDrop, Action::Hold));
    table.wait(100);
    CHECK(table.row() == (carries ? 15 : 19));
}

TEST_CASE("an instant slide with an instant soft drop goes down the steps and on") {
    Table table(PieceKind::O, {"....####..", "..######.."}, {.mode = rules::modes::marathon},
                {.das = 0, .arr = 0, .softDrop = 0});
    table.press(Action::SoftDrop);
    table.press(Action::Left);
    CHECK(table.board(2) == testing::Board{"@@..####..", "@@######.."});
}

TEST_CASE("turning at the wall does not slow a modern piece's fall") {
    Table plain(PieceKind::O, {}, {.mode = rules::modes::marathon, .start = {.level = 8}});
    plain.press(Action::Left);
    Table turning = plain;
    while (plain.row() > 0) {
        turning.tap(Action::Anticlockwise);
        plain.wait(20);
        turning.wait(20);
        REQUIRE((turning.game.piecesLocked() == 1 ? 0 : turning.row()) == plain.row());
    }
}
