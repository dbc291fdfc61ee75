#include "notation/notation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace notation;
using namespace rules;
using testing::Board;
using testing::Table;

TEST_CASE("Marathon and Sprint are won at their lines, and only Marathon speeds up") {
    const auto [mode, lines, level] = GENERATE(table<const rules::Mode*, int, int>(
        {{rules::modes::marathon, 150, 15}, {rules::modes::sprint, 40, 1}}));
    Table table({.mode = mode});
    while (table.game.lines() < lines - 1) {
        table.clearRows(1);
    }
    CHECK(table.game.state() == State::Playing);
    CHECK(table.game.level() == level);
    table.clearRows(1);
    CHECK(table.game.state() == State::Won);
}

TEST_CASE("an endless Marathon goes on, and stays at level 20") {
    Table table({.mode = rules::modes::marathon, .goal = {}});
    for (int clears = 0; clears < 60; ++clears) {
        table.clearRows(4);
    }
    CHECK(table.game.state() == State::Playing);
    CHECK(table.game.level() == 20);
}

TEST_CASE("Ultra ends at exactly two minutes") {
    Table table({.mode = rules::modes::ultra});
    table.wait(60'000);
    table.game.replaceStack(Well(10));
    table.wait(59'999);
    CHECK(table.game.state() == State::Playing);
    table.wait(5000);
    CHECK(table.game.ending() == Ending::TimeUp);
    CHECK(table.game.time() == 120'000);
}

TEST_CASE("Dig feeds 18 rows, ten at a time, and no two neighbours share a hole") {
    Well well(10);
    GarbageSupply supply(18, GENERATE(range(1, 20)));
    for (int left = 18; left > 0; --left) {
        REQUIRE(supply.topUp(well));
        REQUIRE(well.stackHeight() == std::min(left, 10));
        Board rows = rowsOf(well, well.stackHeight());
        REQUIRE(std::ranges::adjacent_find(rows) == rows.end());
        REQUIRE(std::ranges::count(rows.front(), '.') == 1);

        supply.noteCleared({.count = 1, .blocks = {well.rows()[rows.size() - 1]}});
        well = wellFromRows({rows.begin() + 1, rows.end()}, 10);
    }
    CHECK(supply.rowsLeft == 0);
}

TEST_CASE("garbage that pushes a block out of the top loses the game") {
    Board tower(40, "I.........");
    tower.back() = "I..@@@@...";
    Table table(PieceKind::I, tower, {.mode = rules::modes::dig});
    table.tap(Action::HardDrop);
    CHECK(table.game.ending() == Ending::PushedOut);
}

TEST_CASE("Zen may have no gravity, and topping out only empties the well") {
    Table table(PieceKind::O, Board(19, "....##...."),
                {.mode = rules::modes::zen, .start = {.level = 0}});
    table.tap(Action::HardDrop);
    CHECK(table.count<Wiped>() == 1);
    CHECK(table.game.well().stackHeight() == 0);
    table.wait(60'000);
    CHECK(table.row() == 19);
}
