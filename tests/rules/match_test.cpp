#include "notation/notation.hpp"
#include "rules/match/match.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace notation;
using namespace rules;

namespace {

int garbageRowsIn(const Game& game) {
    return static_cast<int>(std::ranges::count_if(game.well().rows(), [](const Row& row) {
        return std::ranges::count(row, Block::Garbage) >= 8;
    }));
}

/// At this time exactly.
void knockOut(Match& match, Seat seat, Time at) {
    Events events;
    match.letPass(seat, at, events);
    match.make(seat, Resign{}, events);
}

} // namespace

TEST_CASE("garbage waits 500 ms, then rises 8 rows a lock with one hole an attack") {
    testing::Table table({.mode = rules::modes::versus}, {.dropGuard = 0});
    table.game.receiveGarbage(10, table.events);
    table.wait(499);
    table.tap(Action::HardDrop);
    CHECK(garbageRowsIn(table.game) == 0);
    table.wait(1);
    table.tap(Action::HardDrop);
    CHECK(garbageRowsIn(table.game) == 8);
    CHECK(table.game.garbageQueue().rows() == 2);
    CHECK(table.game.well().rows()[0] == table.game.well().rows()[7]);
}

TEST_CASE("an attack cancels garbage first, and a clear keeps the rest from rising") {
    const auto [incoming, sent, left] = GENERATE(table<int, int, int>({{1, 3, 0}, {6, 0, 2}}));
    testing::Table table({.mode = GENERATE(rules::modes::versus, rules::modes::classicVersus)});
    table.game.receiveGarbage(incoming, table.events);
    table.wait(600);
    table.clearRows(4);
    CHECK(table.game.lastLock()->sent == sent);
    CHECK(table.game.garbageQueue().rows() == left);
    CHECK(table.count<GarbageRose>() == 0);
}

TEST_CASE("after three minutes a round speeds up, and sends garbage of its own") {
    testing::Table table({.mode = rules::modes::versus});
    for (int second = 0; second < 179; ++second) {
        table.game.replaceStack(Well(10));
        table.wait(1000);
    }
    CHECK(table.game.level() == 1);
    table.wait(1000);
    CHECK(table.game.level() == 2);
    CHECK(table.count<GarbageArrived>() == 1);
}

TEST_CASE("both get the same pieces, each round has new ones, and a handicap is garbage") {
    const MatchSetup setup{.handicap = {0, 4}};
    CHECK(testing::piecesDealt(setup.of(0, 0), 14) == testing::piecesDealt(setup.of(0, 1), 14));
    CHECK(testing::piecesDealt(setup.of(0, 0), 14) != testing::piecesDealt(setup.of(1, 0), 14));
    CHECK(garbageRowsIn(Match(setup).game(0)) == 0);
    CHECK(garbageRowsIn(Match(setup).game(1)) == 4);
}

TEST_CASE("a round goes to the later knockout, in whatever order they are heard of") {
    Match match({.roundsToWin = 2});
    knockOut(match, 0, 900);
    CHECK_FALSE(match.isRoundDecided());
    SECTION("the other was out sooner") {
        knockOut(match, 1, 899);
        CHECK(match.totals(0).wins == 1);
    }
    SECTION("both in one millisecond is a draw") {
        knockOut(match, 1, 900);
        CHECK(match.totals(0).wins + match.totals(1).wins == 0);
    }
    match.leaveRound(1);
    CHECK(match.round() == 0);
    match.leaveRound(0);
    CHECK(match.round() == 1);
    CHECK_FALSE(match.winner());
}

TEST_CASE("a forfeit ends a match, unless it has been won") {
    Match match({});
    const bool isWon = GENERATE(false, true);
    if (isWon) {
        knockOut(match, 0, 5);
        knockOut(match, 1, 6);
    }
    match.forfeit({1, Forfeit::Cause::Left});
    CHECK(match.winner() == (isWon ? 1 : 0));
}
