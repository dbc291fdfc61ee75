#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace rules;
using testing::Board;
using testing::Table;

// clang-format off
TEST_CASE("a turn needs free cells and never kicks") {
    Table open(PieceKind::T, {"....@....",
                              "...@@@...",
                              "........."});
    open.tap(Action::Clockwise);
    CHECK(open.board(3) == Board{"....@....",
                                 "....@@...",
                                 "....@...."});
    CHECK(open.count<Rotated>() == 1);

    const Board blocked = GENERATE(Board{"....@....", "...@@@...", "....#...."},
                                   Board{"....@....", "...@@@..."},
                                   Board{"@........", "@@.......", "@........"});
    Table table(PieceKind::T, blocked);
    table.tap(Action::Clockwise);
    CHECK(table.board(static_cast<int>(blocked.size())) == blocked);
    CHECK(table.events.empty());
}

TEST_CASE("full rows go, also when they are apart, and the rest keep their shape") {
    Table table(PieceKind::I, {"@.......S",
                               "@JJJJJJJJ",
                               "@.TTT....",
                               "@LLLLLLLL"});
    table.tap(Action::HardDrop);
    CHECK(table.board(3) == Board{".........",
                                  "I.......S",
                                  "I.TTT...."});
    CHECK(table.game.lastLock()->cleared.count == 2);
    CHECK(table.game.lastLock()->cleared.heights == std::array{0, 2, 0, 0});
}

TEST_CASE("walls and blocks stop a shift") {
    const Board wedged{"......#@@",
                       ".......@@"};
    Table table(PieceKind::O, wedged);
    table.tap(Action::Left);
    table.tap(Action::Right);
    CHECK(table.board(2) == wedged);
    CHECK(table.count<Shifted>() == 0);
}
// clang-format on

TEST_CASE("Classic has no other turns and no hold") {
    Table table;
    const Game before = table.game;
    table.press(GENERATE(Action::Anticlockwise, Action::HalfTurn, Action::Hold));
    CHECK(table.game == before);
}

TEST_CASE("a piece falls a row each interval, and locks at the step after it lands") {
    const auto [level, interval] =
        GENERATE(table<int, Time>({{1, 1000}, {2, 500}, {3, 300}, {4, 100}}));
    Table table({.start = {.level = level}});
    table.wait(interval - 1);
    CHECK(table.row() == 18);
    table.wait(1);
    CHECK(table.row() == 17);
    table.wait(18 * interval - 1);
    CHECK(table.row() == 0);
    CHECK(table.game.piecesLocked() == 0);
    table.wait(1);
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("the interval is counted from the spawn") {
    Table table;
    table.wait(700);
    table.tap(Action::HardDrop);
    table.wait(999);
    CHECK(table.row() == 18);
    table.wait(1);
    CHECK(table.row() == 17);
}

TEST_CASE("a soft drop takes 25 ms a row from its press, and ends at the lock") {
    Table table;
    table.wait(10);
    table.press(Action::SoftDrop);
    table.wait(24);
    CHECK(table.row() == 18);
    table.wait(1);
    CHECK(table.row() == 17);
    table.wait(18 * 25);
    REQUIRE(table.game.piecesLocked() == 1);
    CHECK(table.game.score() == 15);
    table.wait(500);
    CHECK(table.row() == 18);

    table.release(Action::SoftDrop);
    table.press(Action::SoftDrop);
    table.wait(25);
    CHECK(table.row() == 17);
}

TEST_CASE("tapping soft drop cannot hold a piece in the air") {
    Table table({.start = {.level = 4}});
    for (int taps = 0; taps < 50; ++taps) {
        table.press(Action::SoftDrop);
        table.wait(19);
        table.release(Action::SoftDrop);
        table.wait(1);
    }
    CHECK(table.row() == 8);
}

TEST_CASE("a piece earns 15, and a clear 150 times its rows squared") {
    const auto [rows, points] =
        GENERATE(table<int, Points>({{0, 15}, {1, 165}, {2, 615}, {3, 1365}, {4, 2415}}));
    Table table({.start = {.level = GENERATE(1, 4)}});
    table.clearRows(rows);
    CHECK(table.game.score() == points);
    CHECK(table.game.lines() == rows);
}

TEST_CASE("levels begin every 10,000 points, but never below the starting one") {
    const int start = GENERATE(1, 3);
    Table table({.start = {.level = start}});
    for (int clears = 1; clears <= 18; ++clears) {
        table.clearRows(4);
        CHECK(table.game.level() == std::clamp(1 + clears * 2415 / 10'000, start, 4));
    }
    CHECK(table.count<LevelReached>() == 4 - start);
}

TEST_CASE("consecutive clears count as a combo") {
    Table table;
    for (const auto& [rows, combo] : {std::pair{1, 0}, {2, 1}, {1, 2}, {0, 0}, {1, 0}}) {
        table.clearRows(rows);
        CHECK(table.game.lastLock()->combo == combo);
    }
}

TEST_CASE("the game is lost when a new piece has no room, and then stands still") {
    Table table(PieceKind::I, Board(18, "....#...."));
    table.wait(5);
    table.tap(Action::HardDrop);
    REQUIRE(table.game.state() == State::Lost);
    CHECK(table.count<Ended>() == 1);

    const Game lost = table.game;
    table.wait(5000);
    table.tap(Action::Left);
    CHECK(table.game == lost);
    CHECK(table.game.time() == 5);
}

TEST_CASE("a turn in a piece's first millisecond never ends the game") {
    const auto kind = static_cast<PieceKind>(GENERATE(range(0, pieceKindCount)));
    Table table(kind, GENERATE(Board{}, Board(19, "###....##"), Board(18, "########.")));
    table.tap(Action::Clockwise);
    table.wait(1);
    CHECK(table.game.state() == State::Playing);
    CHECK(table.game.well().fits(table.game.piece().value()));
}

TEST_CASE("a resting piece locks however much it is wiggled and turned") {
    Table table(PieceKind::O, {"...@@....", "...@@...."});
    while (table.game.time() < 1000) {
        for (const Action action : {Action::Left, Action::Clockwise, Action::Right}) {
            table.tap(action);
        }
        table.wait(10);
    }
    CHECK(table.game.piecesLocked() == 1);
}
