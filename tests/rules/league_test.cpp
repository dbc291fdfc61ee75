#include "notation/notation.hpp"
#include "rules/match/match.hpp"
#include "rules/rule_set/rotation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace rules;
using testing::Board;
using testing::Table;

namespace {

constexpr Streaks afterChainOf(int backToBacks) {
    return {.lastClearWasDifficult = true, .backToBacks = backToBacks};
}

std::vector<int> attacksByCombo(Clear clear, Streaks streaks) {
    std::vector<int> attacks;
    for (; streaks.clearsInARow <= 16; ++streaks.clearsInARow) {
        attacks.push_back(valueOfLock(leagueRules, streaks, clear).attack);
    }
    return attacks;
}

} // namespace

TEST_CASE("League deals the known bags for seed 1") {
    CHECK(testing::piecesDealt({.mode = modeNamed("league-zen")}, 14) == "OJILSTZTOLJSIZ");
}

TEST_CASE("under SRS+, a flat I kicks into a well at the wall only from the north") {
    const Well well = notation::wellFromRows(
        {"........##", ".........#", "########.#", "########.#", "########.#", "########.#"}, 10);
    const auto [facing, cell] =
        GENERATE(table<Facing, Cell>({{Facing::North, {8, 1}}, {Facing::South, {5, 4}}}));
    const Piece flat = pieceOn(PieceKind::I, facing, {{{5, 4}, {6, 4}, {7, 4}, {8, 4}}}).value();
    CHECK(rotate(well, flat, anticlockwise, leagueRules).value().piece.cells().front() == cell);
}

TEST_CASE("under League, any piece that rotates to where it cannot move makes a mini spin") {
    const Mode* const mode = modeNamed(GENERATE(as<std::string>(), "sprint", "league-sprint"));
    Table table(PieceKind::O, {"#.........", "@@########", "@@########"}, {mode});
    table.tap(Action::Clockwise);
    table.tap(Action::HardDrop);
    CHECK(table.game.lastLock()->spin == (mode == modes::sprint ? Spin::None : Spin::Mini));
}

TEST_CASE("under League, a combo multiplies an attack, and gives even singles a little") {
    CHECK(attacksByCombo({1}, {}) ==
          std::vector{0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3});
    CHECK(attacksByCombo({3}, {}) ==
          std::vector{2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10});
    CHECK(attacksByCombo({4}, afterChainOf(0)) ==
          std::vector{5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 20, 21, 22, 23, 25});
}

TEST_CASE("under League, a perfect clear is difficult, and a difficult dig sends one more") {
    const LockValue perfect =
        valueOfLock(leagueRules, afterChainOf(6), {.rows = 1, .perfect = true});
    CHECK(perfect.attack == 1 + 5);
    CHECK(perfect.streaks.backToBacks == 7);
    CHECK(valueOfLock(leagueRules, {}, {.rows = 4, .hadGarbage = true}).attack == 5);
    CHECK(valueOfLock(leagueRules, {}, {.rows = 3, .hadGarbage = true}).attack == 2);
}

TEST_CASE("the end of a chain of four or more releases a surge, in three parts") {
    const auto [chain, parts] = GENERATE(table<int, std::vector<int>>(
        {{3, {1}}, {4, {1, 1, 2, 1}}, {5, {2, 2, 1, 1}}, {10, {3, 3, 4, 1}}}));
    const LockValue value = valueOfLock(leagueRules, afterChainOf(chain), {2});
    CHECK(attacksOf(
              {.piece = {}, .attack = value.attack, .sent = value.attack, .surge = value.surge}) ==
          parts);
    CHECK(value.streaks.backToBacks == 0);
}

TEST_CASE("what is cancelled comes off the front of a surge") {
    CHECK(attacksOf({.piece = {}, .attack = 11, .sent = 7, .surge = 10}) == std::vector{2, 4, 1});
}

TEST_CASE("a long League match has growing attacks and gravity, and no garbage of its own") {
    CHECK(valueOfLock(leagueRules, {}, {4}, 1, 180'000).attack == 4);
    CHECK(valueOfLock(leagueRules, {}, {4}, 1, 180'000 + 125'000).attack == 8);
    GameSpec spec{modes::leagueVersus};
    spec.flags.forgivesTopOut = true;
    Table table(spec);
    table.wait(220'000);
    table.game.respawnAs(PieceKind::T);
    CHECK(table.game.data().gravity.interval ==
          Approx(1e6 / (60 * (0.02 + 0.0035 * 100))).margin(1));
    CHECK(table.count<GarbageArrived>() == 0);
}

TEST_CASE("in League's opening an attack cancels twice its size, and the extra is not sent") {
    Table table({modes::leagueVersus});
    table.game.receiveGarbage(12, table.events);
    table.clearRows(4);
    const Locked lock = table.game.lastLock().value();
    CHECK(lock.sent == 0);
    CHECK(table.game.garbageQueue().rows() == 12 - 2 * lock.attack);
}

TEST_CASE("under League nothing locks out, and a piece that follows a clear finds room higher up") {
    const bool clears = GENERATE(false, true);
    Board board(23, ".#########");
    board.insert(board.begin(), clears ? "@@@@######" : "@@@@......");
    Table table(PieceKind::I, board, {modeNamed("league-sprint")});
    table.tap(Action::HardDrop);
    if (clears) {
        CHECK(table.row() == 23);
    } else {
        CHECK(table.game.ending() == Ending::BlockedOut);
    }
}
