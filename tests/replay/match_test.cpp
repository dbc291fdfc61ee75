#include "replay/checked_entry.hpp"
#include "replay/format/blocks.hpp"
#include "replay/format/bytes.hpp"
#include "replay/match_replay.hpp"
#include "replay/rerun.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"
#include "support/recordings.hpp"

using namespace replay;

TEST_CASE("a match is one replay, and each side of each round plays by itself") {
    const Recorder recorder =
        testing::tidyMatch(GENERATE(rules::modes::versus, rules::modes::classicVersus),
                           GENERATE(2, 3, rules::mostSeats));
    const auto replay = decode(recorder.bytes())->match;
    REQUIRE(replay);
    CHECK(replay->header == recorder.header());
    CHECK(replay->match.winner() == 0);
    CHECK(replay->match.totals(0) == recorder.match().totals(0));
    CHECK(replay->match.totals(0).attack > 0);
    REQUIRE(replay->rounds.size() == 2);
    for (const rules::Seat seat : recorder.match().seats()) {
        CHECK(verified(replay->rounds.back().sides.at(seat)).game() == recorder.match().game(seat));
    }
}

TEST_CASE("a match that is cut short is kept, and a mangled one is refused") {
    const std::string bytes = testing::tidyMatch(rules::modes::versus).bytes();
    CHECK_FALSE(decode(bytes.substr(0, bytes.size() / 3))->match->match.winner());
    rules::Random random(1);
    for (int round = 0; round < 100; ++round) {
        const std::string mangled = testing::mangled(bytes, random);
        CAPTURE(round);
        if (mangled != bytes) {
            CHECK_THROWS_AS(decode(mangled), Error);
        }
    }
}

TEST_CASE("an entry that no honest player could make is refused, and changes nothing") {
    const auto [entry, cause] = GENERATE(
        table<Entry, std::string>({{{10, rules::Garbage{4}, 1}, "never sent"},
                                   {{10, Check{7}, 1}, "differs"},
                                   {{10, Assisted{}, 1}, "differs"},
                                   {{longestLead + 1, rules::Undo{}, 1}, "too far ahead"},
                                   {{0, LeftRound{}, 1}, "before it is decided"},
                                   {{5, rules::Forfeit::Cause::Left, 1}, "impossible entry"},
                                   {{0, rules::Resign{}, 2}, "impossible entry"}}));
    Recorder recorder(testing::matchOf(2));
    rules::Events events;
    CHECK_THROWS_WITH(recorder.accept(entry, events), ContainsSubstring(cause));
    CHECK(recorder.match().game(1) == rules::Match({}).game(1));
}

TEST_CASE("a peer's forfeit leaves a file that can be read, whatever the player was doing") {
    Recorder recorder(testing::matchOf(2));
    rules::Events events;
    recorder.letPass(300, events);
    recorder.accept({0, rules::Forfeit::Cause::Left, 1}, events);
    recorder.seal("");
    CHECK(decode(recorder.bytes())->match->match.winner() == 0);
}

TEST_CASE("the seats of a version 1 match are known by their names") {
    using Seat = Participant::Kind;
    const auto [first, second, own, kinds] =
        GENERATE(table<std::string, std::string, int, std::vector<Seat>>(
            {{"Ana", "Bot level 3", 0, {Seat::Player, Seat::Bot}},
             {"Player 1", "Player 2", 0, {Seat::Numbered, Seat::Numbered}},
             {"Ana", "Bo", 0, {Seat::Player, Seat::Remote}},
             {"Bot level 3", "Bo", 1, {Seat::Remote, Seat::Player}}}));
    // These are the rules, the handling and the coaching of a match of 1.0.0, and then its seats.
    std::string contents;
    putNumbers(contents, 1, 64, 1, 1, 0, 0);
    putNumbers(contents, 167, 33, 60, 25, 1, 1);
    putNumbers(contents, 1, 1, 1, 0, 0, 0, 0);
    putNumbers(contents, 0, 1, own);
    putText(contents, first);
    putText(contents, second);
    const Header read =
        headerAtStart("NINEWELL\1" + blockOf('H' + contents) + blockOf('M' + contents));
    CHECK(std::vector{read.participants.at(0).kind, read.participants.at(1).kind} == kinds);
    CHECK(read.participants[1].level == (kinds[1] == Seat::Bot ? 3 : 0));
}
