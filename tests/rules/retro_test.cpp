#include "notation/notation.hpp"
#include "rules/frames/frame_rules.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"

using namespace rules;
using namespace testing;

namespace {

Table retroAt(int level, PieceKind kind = PieceKind::T) {
    Table table({modes::retro, {1, level}});
    table.game.respawnAs(kind);
    return table;
}

} // namespace

TEST_CASE("Retro's frames keep to 60.0988 a second for a whole day") {
    CHECK(retroFrames.frameAt(24 * 3'600'000) == 5'192'536);
    for (const int frame : {1, 2, 601, 5'192'536}) {
        CHECK(retroFrames.frameAt(retroFrames.timeOfFrame(frame)) == frame);
        CHECK(retroFrames.frameAt(retroFrames.timeOfFrame(frame) - 1) == frame - 1);
    }
}

TEST_CASE("Retro's first piece waits 96 frames, and then falls at its level's speed") {
    const auto [level, interval] =
        GENERATE(table<int, int>({{0, 48}, {9, 6}, {18, 3}, {19, 2}, {29, 1}, {39, 1}}));
    Table game = retroAt(level);
    CHECK(framesThatChange(game, 97 + 2 * interval, [&] { return game.row(); }) ==
          std::vector{97, 97 + interval, 97 + 2 * interval});
}

TEST_CASE("A held direction in Retro shifts on frames 1, 17, 23 and 29, whatever the handling") {
    Table table({modes::retro, {1, 0}}, {.das = 0, .arr = 0});
    table.game.respawnAs(PieceKind::T);
    table.press(Action::Left);
    CHECK(framesThatChange(table, 40, [&] { return table.leftColumn(); }) ==
          std::vector{1, 17, 23, 29});
}

TEST_CASE("A tap that is shorter than a frame counts in the next one") {
    Table table(gameOf(modeNamed(GENERATE("retro", "master")), 1));
    const int column = table.leftColumn();
    table.wait(3);
    table.tap(Action::Right);
    CHECK(table.leftColumn() == column);
    passFrames(table, 30);
    CHECK(table.leftColumn() == column + 1);
}

TEST_CASE("A blocked shift charges Retro's DAS at once") {
    Table table = retroAt(0);
    Well well(standardWidth);
    well.set({3, 19}, Block::J);
    table.game.replaceStack(well);
    table.press(Action::Left);
    passFrames(table, 1);
    table.game.replaceStack(Well(standardWidth));
    CHECK(framesThatChange(table, 10, [&] { return table.leftColumn(); }) == std::vector{2, 8});
}

TEST_CASE(
    "Retro's soft drop steps on every second frame, earns a point a row, and ends with its piece") {
    Table table = retroAt(0);
    table.press(Action::SoftDrop);
    CHECK(framesThatChange(table, 7, [&] { return table.row(); }) == std::vector{3, 5, 7});
    passFrames(table, 70);
    CHECK(table.game.score() == 18);
    CHECK(table.game.piecesLocked() == 1);
    CHECK(table.game.piece()->cells().back().y == 19);
}

TEST_CASE("Retro's entry delay grows with the height of the lock") {
    const auto [height, delay] =
        GENERATE(table<int, int>({{0, 10}, {1, 12}, {4, 12}, {5, 14}, {9, 16}, {13, 18}}));
    Table game = retroAt(0);
    Well well(standardWidth);
    for (int y = 0; y < height; ++y) {
        well.set({5, y}, Block::J);
    }
    game.game.replaceStack(well);
    CHECK(lockAndWait(game) == delay);
}

TEST_CASE("After a clear in Retro, the next piece comes one frame after a multiple of four") {
    Table table = retroAt(0);
    passFrames(table, GENERATE(0, 1, 2, 3));
    setUpClear(table, 4);
    const int delay = lockAndWait(table);
    CHECK((delay >= 27 && delay <= 30));
    CHECK(table.game.frame() % 4 == 1);
}

TEST_CASE("Retro scores a clear at the level that it leads to") {
    Table table = retroAt(0);
    for (const Points points : {1200, 1200, 2400}) {
        setUpClear(table, 4);
        lockAndWait(table);
        CHECK(table.game.lastLock()->clearPoints == points);
    }
    CHECK(table.game.level() == 1);
}

TEST_CASE("Each starting level of Retro lasts for its own number of lines") {
    const auto [level, lines] = GENERATE(table<int, int>(
        {{0, 10}, {8, 90}, {9, 100}, {15, 100}, {16, 110}, {18, 130}, {19, 140}, {29, 200}}));
    CHECK(retroFrames.linesToLevel(level, level + 1) == lines);
    CHECK(retroFrames.linesToLevel(level, level + 2) == lines + 10);
}

TEST_CASE("In Retro a piece may enter into the stack, and loses only if it locks there") {
    Table table = retroAt(0, PieceKind::O);
    Well well(standardWidth);
    for (int y = 0; y < visibleRows; ++y) {
        well.set({4, y}, Block::J);
    }
    table.game.replaceStack(well);
    const bool escapes = GENERATE(true, false);
    if (escapes) {
        table.tap(Action::Right);
    }
    passFrames(table, 100);
    CHECK(table.game.isOver() != escapes);
}

TEST_CASE("The second-roll randomiser deals the console's pieces from its first state") {
    RandomiserState state{.random = Random(1), .word = reroll::firstWord};
    std::string letters;
    for (int piece = 0; piece < 20; ++piece) {
        letters += notation::letterOf(reroll::deal(state));
        state.word = reroll::stepped(state.word);
    }
    CHECK(letters == "ZILTJTZTJZOTOZJTJZOT");
}

TEST_CASE("Retro's pieces follow a T with the console's odds") {
    constexpr std::array<double, pieceKindCount> sixtyFourths{10, 10, 2, 10, 10, 10, 12};
    RandomiserState state{.random = Random(7)};
    std::array<double, pieceKindCount> counts{};
    double total = 0;
    for (PieceKind last = PieceKind::I; total < 6000;) {
        const PieceKind kind = reroll::draw(state);
        if (last == PieceKind::T) {
            ++counts[static_cast<int>(kind)];
            ++total;
        }
        last = kind;
    }
    for (int kind = 0; kind < pieceKindCount; ++kind) {
        CHECK(64 * counts[kind] / total == Approx(sixtyFourths[kind]).margin(0.9));
    }
}
