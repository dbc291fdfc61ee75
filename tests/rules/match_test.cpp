#include "notation/notation.hpp"
#include "rules/match/match.hpp"
#include "rules/random.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/planner.hpp"

using namespace notation;
using namespace rules;

namespace {

int garbageRowsIn(const Game& game) {
    return static_cast<int>(std::ranges::count_if(game.well().rows(), holdsGarbage));
}

/// At this time exactly.
void knockOut(Match& match, Seat seat, Time at) {
    Events events;
    match.letPass(seat, at, events);
    match.make(seat, Resign{}, events);
}

/// Positions may be set up in it, so that an attack is always at hand.
Match matchOfFour(std::vector<Targeting> targetings) {
    return Match(
        {.game = {.mode = modes::versus, .flags = {.allowsPositions = true, .contested = true}},
         .handicaps = {0, 0, 0, 0},
         .targetings = std::move(targetings)});
}

/// Lets the seat clear four rows, and returns where the attack went.
Seat attackWith(Match& match, Seat seat) {
    const std::size_t before = match.shotsOf(seat).size();
    Position position{
        .well = wellFromRows({"#.........", "#########.", "#########.", "#########.", "#########."},
                             10)};
    position.addToQueue(PieceKind::I);
    Events events;
    match.make(seat, position, events);
    match.letPass(seat, 100, events);
    for (const Action action : testing::planPiece(match.game(seat), testing::Aim::FourRows)) {
        match.make(seat, KeyEvent{action, KeyChange::Press}, events);
        match.make(seat, KeyEvent{action, KeyChange::Release}, events);
    }
    REQUIRE(match.shotsOf(seat).size() == before + 1);
    return match.shotsOf(seat).back().target;
}

void dropPieces(Match& match, Seat seat, int count) {
    Events events;
    for (int piece = 0; piece < count; ++piece) {
        match.letPass(seat, 100, events);
        match.make(seat, KeyEvent{Action::HardDrop, KeyChange::Press}, events);
        match.make(seat, KeyEvent{Action::HardDrop, KeyChange::Release}, events);
    }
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
    const MatchSpec spec{.handicaps = {0, 4}};
    CHECK(testing::piecesDealt(spec.gameFor(0, 0), 14) ==
          testing::piecesDealt(spec.gameFor(0, 1), 14));
    CHECK(testing::piecesDealt(spec.gameFor(0, 0), 14) !=
          testing::piecesDealt(spec.gameFor(1, 0), 14));
    CHECK(garbageRowsIn(Match(spec).game(0)) == 0);
    CHECK(garbageRowsIn(Match(spec).game(1)) == 4);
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

TEST_CASE("a round of many seats is open until all but one have lost it") {
    Match match({.handicaps = {0, 0, 0}});
    Events events;
    knockOut(match, 0, 100);
    knockOut(match, 1, 100);
    match.letPass(2, 50, events);
    CHECK_FALSE(match.isRoundDecided());

    SECTION("the third was out sooner, so the first two draw") {
        knockOut(match, 2, 10);
        CHECK(match.isRoundDecided());
        CHECK_FALSE(match.roundWinner());
    }
    SECTION("the third outlasts them") {
        match.letPass(2, 51, events);
        CHECK(match.winner() == 2);
    }
}

TEST_CASE("the last knockout wins a round of any size, in whatever order they are heard of") {
    const std::uint64_t seed = GENERATE(range(0, 40));
    Random random(seed);
    const int count = 2 + random.below(mostSeats - 1);
    Match match({.handicaps = std::vector<int>(count)});
    std::vector<Time> ends(count);
    for (Time& end : ends) {
        end = 1 + random.below(6);
    }
    const auto last = std::ranges::max_element(ends);
    const bool isDraw = std::ranges::count(ends, *last) > 1;
    const std::optional<Seat> expected =
        isDraw ? std::nullopt : std::optional<Seat>(last - ends.begin());
    const int first = random.below(count);
    for (int turn = 0; turn < count; ++turn) {
        const Seat seat = (first + turn) % count;
        knockOut(match, seat, ends[seat]);
        REQUIRE((!match.isRoundDecided() || match.roundWinner() == expected));
    }
    CHECK(match.isRoundDecided());
}

TEST_CASE("a match goes on after a forfeit until one seat is left") {
    Match match({.handicaps = {0, 0, 0}, .roundsToWin = 2});
    match.forfeit({1, Forfeit::Cause::Left});
    CHECK_FALSE(match.winner());
    knockOut(match, 0, 5);
    knockOut(match, 2, 6);
    match.leaveRound(0);
    match.leaveRound(2);
    CHECK(match.round() == 1);
    CHECK(match.totals(2).wins == 1);
    CHECK(match.hasLostRound(1));

    match.forfeit({2, Forfeit::Cause::Left});
    CHECK(match.winner() == 0);
    CHECK(match.isClosed());
}

TEST_CASE("an attack goes to the next seat that is still playing") {
    Match match({.handicaps = {0, 0, 0}});
    knockOut(match, 1, 0);
    Events events;
    while (match.totals(0).attack == 0) {
        match.letPass(0, 100, events);
        for (const Action action : testing::planPiece(match.game(0), testing::Aim::FourRows)) {
            match.make(0, KeyEvent{action, KeyChange::Press}, events);
            match.make(0, KeyEvent{action, KeyChange::Release}, events);
        }
    }
    CHECK(match.owedTo(1).empty());
    CHECK(match.owedTo(2).size() == 1);
}

TEST_CASE("a match of one seat has no winner") {
    Match match({.game = {}, .handicaps = {0}});
    knockOut(match, 0, 5);
    CHECK_FALSE(match.isRoundDecided());
    CHECK_FALSE(match.winner());
}

TEST_CASE("each way of targeting sends its attacks where it says") {
    using enum Targeting;
    const auto [targeting, targets] =
        GENERATE(table<Targeting, std::vector<Seat>>({{Neighbour, {1, 1, 1, 1}},
                                                      {InTurn, {1, 2, 3, 1}},
                                                      {Attacker, {3, 3, 3, 3}},
                                                      {Weakest, {2, 2, 2, 2}}}));
    Match match = matchOfFour({targeting, Neighbour, Neighbour, Neighbour});
    REQUIRE(attackWith(match, 3) == 0);
    dropPieces(match, 2, 8);
    for (const Seat target : targets) {
        CHECK(match.targetOf(0) == target);
        CHECK(attackWith(match, 0) == target);
    }
}

TEST_CASE("a top-out is a knock-out for the last attacker, and a resignation is none") {
    Match match = matchOfFour(std::vector(4, Targeting::InTurn));
    REQUIRE(attackWith(match, 0) == 1);
    REQUIRE(attackWith(match, 0) == 2);
    dropPieces(match, 1, 40);
    knockOut(match, 2, 100);
    dropPieces(match, 3, 40);
    CHECK(match.totals(0).knockOuts == 1);
    CHECK(match.totals(1).knockOuts + match.totals(2).knockOuts + match.totals(3).knockOuts == 0);
}
