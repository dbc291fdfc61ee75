#include "replay/match_recorder.hpp"
#include "replay/match_replay.hpp"
#include "replay/rerun.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"
#include "support/recordings.hpp"

using namespace replay;

TEST_CASE("a match is one replay, and each side of each round plays by itself") {
    const MatchRecorder recorder =
        testing::tidyMatch(GENERATE(rules::modes::versus, rules::modes::classicVersus));
    const auto replay = decode(recorder.bytes())->match;
    REQUIRE(replay);
    CHECK(replay->header == recorder.header());
    CHECK(replay->match.winner() == 0);
    CHECK(replay->match.totals(0) == recorder.match().totals(0));
    CHECK(replay->match.totals(0).attack > 0);
    REQUIRE(replay->rounds.size() == 2);
    for (const rules::Seat seat : rules::seats) {
        CHECK(verified(replay->rounds.back().at(seat)).game() == recorder.match().game(seat));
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
        table<Entry, std::string>({{{1, Record{10, rules::Garbage{4}}}, "never sent"},
                                   {{1, Record{10, Check{7}}}, "differs"},
                                   {{1, Record{longestLead + 1, rules::Undo{}}}, "too far ahead"},
                                   {{1, LeftRound{}}, "before it is decided"}}));
    MatchRecorder recorder({});
    rules::Events events;
    CHECK_THROWS_WITH(recorder.obey(entry, events), ContainsSubstring(cause));
    CHECK(recorder.match().game(1) == rules::Match({}).game(1));
}
