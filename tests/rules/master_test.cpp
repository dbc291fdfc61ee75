#include "rules/game/timeline.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"

using namespace rules;
using namespace testing;

namespace {

Table masterAt(int level, PieceKind kind = PieceKind::T) {
    Table table({modeNamed("master"), {1, level}});
    table.game.respawnAs(kind);
    return table;
}

} // namespace

TEST_CASE("Master deals the arcade's pieces for a seed") {
    GameSpec spec = gameOf(modes::marathon, 1);
    spec.rules.randomiser = masterRules.randomiser;
    CHECK(piecesDealt(spec, 20) == "LSIOZJLIOTZJILSJOZIS");
}

TEST_CASE("A held direction in Master shifts on frames 1, 16 and 17") {
    Table table = masterAt(0);
    table.press(Action::Left);
    CHECK(framesThatChange(table, 40, [&] { return table.leftColumn(); }) ==
          std::vector{1, 16, 17});
}

TEST_CASE("Master's gravity follows its curve, which falls back at level 200") {
    const auto [level, rows] = GENERATE(
        table<int, int>({{0, 0}, {100, 2}, {199, 4}, {200, 0}, {251, 8}, {300, 16}, {500, 18}}));
    Table game = masterAt(level);
    passFrames(game, 8);
    CHECK(18 - game.row() == rows);
}

TEST_CASE("In Master only a fall restarts the lock delay of 30 frames") {
    Table table = masterAt(500);
    for (int frame = 0; frame < 29; ++frame) {
        table.tap(frame % 2 == 0 ? Action::Left : Action::Right);
        passFrames(table, 1);
    }
    CHECK(table.game.piecesLocked() == 0);
    passFrames(table, 1);
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("Master waits 30 frames for a piece, 41 more after a clear, and at 20G the piece appears "
          "on the stack") {
    Table table = masterAt(500);
    CHECK(lockAndWait(table) == 30);
    CHECK(!table.game.canFall());
    setUpClear(table, 1);
    CHECK(lockAndWait(table) == 71);
}

TEST_CASE("Master's DAS charges in the entry delay, and a held rotation acts on entry") {
    Table table = masterAt(0);
    table.game.replaceNext(0, PieceKind::T);
    table.press(Action::SoftDrop);
    passFrames(table, 18);
    REQUIRE(table.game.piecesLocked() == 1);
    table.release(Action::SoftDrop);
    table.press(Action::Right);
    table.press(Action::Anticlockwise);
    table.press(Action::Clockwise);
    passFrames(table, 30);
    CHECK(table.game.piece()->facing == Facing::West);
    CHECK(framesThatChange(table, 3, [&] { return table.leftColumn(); }) ==
          std::vector{49, 50, 51});
}

TEST_CASE("In Master a blocked centre column forbids a kick, unless a side cell is blocked first") {
    const auto rotatedOn = [](const Board& board) {
        Table table(PieceKind::L, board, gameOf(modeNamed("master"), 1));
        table.tap(Action::Clockwise);
        passFrames(table, 1);
        return table.board(3);
    };
    const Board forbidden{"..........", "...@@@....", "...@#....."};
    CHECK(rotatedOn(forbidden) == forbidden);
    CHECK(rotatedOn({"...#......", "...@@@....", "...@#....."}) ==
          Board{"...#@@....", ".....@....", "....#@...."});
}

TEST_CASE("Only a clear passes one of Master's level stops") {
    Table table = masterAt(98);
    lockAndWait(table);
    lockAndWait(table);
    CHECK(table.game.level() == 99);
    CHECK(table.game.allowsGhost());
    setUpClear(table, 2);
    lockAndWait(table);
    CHECK(table.game.level() == 102);
    CHECK(!table.game.allowsGhost());
    CHECK(table.count<LevelReached>() == 1);
}

TEST_CASE("Master's points grow with the level, the combo and the soft drop") {
    Table table = masterAt(0);
    setUpClear(table, 4);
    passFrames(table, 30 + 71);
    CHECK(table.game.score() == 28);
    // The level is now 5, the combo becomes 9, and the soft drop is held for one frame.
    setUpClear(table, 2);
    lockAndWait(table);
    CHECK(table.game.score() == 28 + (2 + 1) * 2 * 9);
}

TEST_CASE("Level 999 wins Master, but a late start earns no GM") {
    Table table = masterAt(998);
    setUpClear(table, 4);
    lockAndWait(table);
    CHECK(table.game.state() == State::Won);
    CHECK(table.game.level() == 999);
    CHECK(table.game.score() == 252 * 4 * 7);
    CHECK(table.game.grade()->name == "3");
}

TEST_CASE("Each of Master's grades begins at its points") {
    CHECK(masterFrames.grades[masterFrames.gradeFor(399)].name == "9");
    CHECK(masterFrames.grades[masterFrames.gradeFor(400)].name == "8");
    CHECK(masterFrames.grades[masterFrames.gradeFor(16'000)].name == "S1");
    CHECK(masterFrames.grades[masterFrames.gradeFor(119'999)].name == "S8");
    CHECK(masterFrames.grades[masterFrames.gradeFor(500'000)].name == "S9");
}

TEST_CASE("Reaching a checkpoint with too few points rules GM out") {
    Table table = masterAt(299);
    setUpClear(table, 1);
    CHECK(!table.game.data().frames.missedTopGrade);
    lockAndWait(table);
    CHECK(table.game.data().frames.missedTopGrade);
}
