#include "notation/notation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <set>

using namespace notation;
using namespace rules;
using testing::Board;
using testing::Table;

namespace {

const GameSpec marathon{.mode = rules::modes::marathon};

void checkTurn(PieceKind kind, const Board& before, Action turn, const Board& after) {
    Table table(kind, before, marathon);
    table.tap(turn);
    CHECK(table.board(static_cast<int>(after.size())) == after);
}

} // namespace

TEST_CASE("every seven pieces are all different") {
    const std::string dealt =
        testing::piecesDealt({.mode = rules::modes::zen, .start = {.seed = GENERATE(1U, 2U)}}, 70);
    std::set<std::string> bags;
    for (std::size_t first = 0; first < dealt.size(); first += 7) {
        const std::string bag = *bags.insert(dealt.substr(first, 7)).first;
        CHECK(std::ranges::is_permutation(bag, std::string("IOTJLSZ")));
    }
    CHECK(bags.size() == 10);
    CHECK(lettersOf(Game(marathon).previews()) == testing::piecesDealt(marathon, 6).substr(1));
}

TEST_CASE("a piece spawns above the well, and goes one row down if it can") {
    CHECK(textOf(Table(PieceKind::T, {}, marathon).game.piece().value()) ==
          "T north 3,19 4,19 5,19 4,20");
    CHECK(textOf(Table(PieceKind::O, Board(20, "....#....."), marathon).game.piece().value()) ==
          "O north 4,20 5,20 4,21 5,21");
}

TEST_CASE("hold swaps the piece for a fresh one, once until the next lock") {
    Table table(PieceKind::T, {}, marathon);
    table.game.replaceNext(0, PieceKind::I);
    for (const Action action : {Action::Left, Action::Clockwise, Action::Hold, Action::Hold}) {
        table.tap(action);
    }
    CHECK(table.game.hold() == PieceKind::T);
    CHECK(table.game.piece()->kind == PieceKind::I);
    table.tap(Action::HardDrop);
    table.tap(Action::Hold);
    CHECK(textOf(table.game.piece().value()) == "T north 3,19 4,19 5,19 4,20");
    CHECK(table.count<Held>() == 2);
}

// clang-format off
TEST_CASE("a turn takes the first kick that fits") {
    checkTurn(PieceKind::T,      {"@.........",
                                  "@@........",
                                  "@........."},
              Action::Clockwise, {"..........",
                                  "@@@.......",
                                  ".@........"});
    checkTurn(PieceKind::I,      {"..........",
                                  "..........",
                                  "..........",
                                  "...@@@@..."},
              Action::Clockwise, {"......@...",
                                  "......@...",
                                  "......@...",
                                  "......@..."});
    checkTurn(PieceKind::T,      {"....@.....",
                                  "...@@@...."},
              Action::HalfTurn,  {"...@@@....",
                                  "....@....."});
    const Board shaft(6, "####.#####");
    Board wedged = shaft;
    std::fill_n(wedged.begin() + 2, 4, "####@#####");
    checkTurn(PieceKind::I, wedged, GENERATE(Action::Clockwise, Action::Anticlockwise), wedged);
}

TEST_CASE("a T that is turned into three corners spins, fully or as a mini") {
    const auto [board, turn, spin, rows, points] = GENERATE(table<Board, Action, Spin, int, Points>({
        {{"####@.....",
          "###.@@####",
          "####@#####"}, Action::Clockwise, Spin::Full, 2, 1200},
        {{"####@.....",
          "##..@@####",
          "#.##@#####"}, Action::Clockwise, Spin::Full, 0, 400},
        {{"##@.......",
          "#@@@......",
          "#.########",
          "#..#######",
          "#.########"}, Action::Clockwise, Spin::Full, 3, 1600},
        {{".@........",
          "@@@.......",
          ".#########"}, Action::Clockwise, Spin::Mini, 1, 200},
        // A mini by its corners, but it came by the last kick.
        {{"##@.......",
          "#@@@......",
          "#.########",
          "#..#######",
          "#..#######"}, Action::Clockwise, Spin::Full, 2, 1200},
        {{"....@.....",
          "###.@@####",
          "####@#####",
          "#........."}, Action::Clockwise, Spin::None, 2, 300},
    }));
    Table table(PieceKind::T, board, marathon);
    table.tap(turn);
    table.tap(Action::HardDrop);
    CAPTURE(board);
    CHECK(table.game.lastLock()->spin == spin);
    CHECK(table.game.lines() == rows);
    CHECK(table.game.score() == points);
}

TEST_CASE("a T that was kicked into a spin loses it by falling") {
    const bool hasRoomToFall = GENERATE(false, true);
    Table table(PieceKind::T, {".#........",
                               "@@@.......",
                               ".@........",
                               hasRoomToFall ? ".........." : "#.#......."}, marathon);
    table.tap(Action::Anticlockwise);
    table.wait(hasRoomToFall ? GENERATE(0, 1000) : 0);
    table.tap(Action::HardDrop);
    CHECK((table.game.lastLock()->spin == Spin::None) == hasRoomToFall);
}

TEST_CASE("a T that turned in the open and was shifted does not spin") {
    Table table(PieceKind::T, {".@........",
                               "@@@.......",
                               "..........",
                               "..........",
                               ".#########"}, marathon);
    for (const Action action : {Action::Clockwise, Action::Left, Action::HardDrop}) {
        table.tap(action);
    }
    CHECK(table.game.lines() == 1);
    CHECK(table.game.lastLock()->spin == Spin::None);
}
// clang-format on

TEST_CASE("a resting piece locks after 500 ms, and a move restarts that") {
    Table table(PieceKind::I, {"...@@@@..."}, marathon);
    table.wait(499);
    table.tap(Action::Left);
    table.wait(499);
    CHECK(table.game.piecesLocked() == 0);
    table.wait(1);
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("a move that fails restarts nothing") {
    Table table(PieceKind::I, {"@@@@......"}, marathon);
    table.wait(400);
    table.tap(Action::Left);
    table.wait(100);
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("the fifteenth move locks a resting piece, unless it has got lower since") {
    Table table(PieceKind::O, {"@@........", "@@........", "###......."}, marathon);
    const auto wiggle = [&table](int moves) {
        for (int move = 0; move < moves; ++move) {
            table.tap(move % 2 == 0 ? Action::Right : Action::Left);
        }
    };
    if (GENERATE(false, true)) {
        wiggle(10);
        std::ranges::for_each(std::vector(3, Action::Right), [&](Action key) { table.tap(key); });
        table.wait(1000);
        REQUIRE(table.row() == 0);
    }
    wiggle(14);
    CHECK(table.game.piecesLocked() == 0);
    wiggle(1);
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("a piece that is spun without end locks") {
    Table table(static_cast<PieceKind>(GENERATE(range(0, pieceKindCount))), {},
                {.mode = rules::modes::marathon, .start = {.level = 10}});
    const Action turn = GENERATE(Action::Clockwise, Action::Anticlockwise, Action::HalfTurn);
    while (table.game.time() < 4000 && table.game.piecesLocked() == 0) {
        table.tap(turn);
        table.wait(30);
    }
    CHECK(table.game.piecesLocked() == 1);
}

TEST_CASE("gravity keeps its remainder, and can take several rows in a step") {
    const auto [level, time, rows] = GENERATE(table<int, Time, int>(
        {{1, 999, 0}, {1, 1000, 1}, {3, 6177, 9}, {3, 6178, 10}, {20, 1, 2}, {20, 5, 10}}));
    Table table({.mode = rules::modes::marathon, .start = {.level = level}});
    table.wait(time);
    CHECK(table.row() == 19 - rows);
}

TEST_CASE("clears are worth their points times the level before them") {
    const auto [rows, points] =
        GENERATE(table<int, Points>({{1, 100}, {2, 300}, {3, 500}, {4, 800}}));
    Table table({.mode = rules::modes::marathon, .start = {.level = 3}});
    for (int singles = 0; singles < 9; ++singles) {
        table.clearRows(1);
        table.clearRows(0);
    }
    table.clearRows(rows);
    CHECK(table.game.lastLock()->clearPoints == 3 * points);
    CHECK(table.game.level() == 4);
}

TEST_CASE("back-to-back, combos and perfect clears add up") {
    struct Clear {
        int rows;
        bool perfect;
        Points points;
        int attack;
    };
    Table table({.mode = rules::modes::ultra});
    for (const Clear& clear : {Clear{4, false, 800, 4},
                               {0, false, 0, 0},
                               {4, false, 1200, 5},
                               {4, true, 1200 + 50 + 3200, 15},
                               {1, false, 100 + 100, 1},
                               {4, true, 800 + 150 + 2000, 15}}) {
        table.clearRows(clear.rows, clear.perfect);
        CHECK(table.game.lastLock()->clearPoints == clear.points);
        CHECK(table.game.lastLock()->attack == clear.attack);
    }
}

TEST_CASE("a hard drop earns 2 a row, whatever the level") {
    Table table({.mode = rules::modes::marathon, .start = {.level = 5}});
    table.tap(Action::HardDrop);
    CHECK(table.game.score() == 38);
}

TEST_CASE("a game is lost by a blocked spawn, or by a lock wholly above the well") {
    Table blocked(PieceKind::O, Board(19, "....##...."), marathon);
    blocked.tap(Action::HardDrop);
    CHECK(blocked.game.ending() == Ending::BlockedOut);

    Board tower(20, "##........");
    tower.insert(tower.begin(), 2, "@@........");
    Table above(PieceKind::O, tower, marathon);
    above.wait(500);
    CHECK(above.game.ending() == Ending::LockedOut);
}

TEST_CASE("no turn in a modern piece's first millisecond ends the game") {
    Table table(static_cast<PieceKind>(GENERATE(range(0, pieceKindCount))),
                GENERATE(Board{}, Board(19, "#########.")), marathon);
    table.tap(GENERATE(Action::Clockwise, Action::Anticlockwise, Action::HalfTurn));
    table.wait(1);
    CHECK(table.game.state() == State::Playing);
    CHECK(table.game.well().fits(table.game.piece().value()));
}
