#include "replay/seekable_rerun.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

using namespace replay;

TEST_CASE("a seek to any moment, from any other, gives the game as it was then") {
    const SharedReplay replay =
        decode(testing::randomGame(rules::modes::zen, GENERATE(1, 2), 900).bytes());
    SeekableRerun seekable(replay);
    Rerun straight(replay);
    rules::Random random(1);
    rules::Events events;
    for (rules::Time time = 0; !straight.isAtEnd(); time += random.below(5000)) {
        straight.advanceTo(time, events);
        seekable.seek(random.below(static_cast<int>(seekable.length())));
        seekable.seek(time);
        REQUIRE(seekable.now().game() == straight.game());
        REQUIRE(seekable.now().timeline().tally() == straight.timeline().tally());
    }
}

TEST_CASE("stepping goes a piece at a time in both directions, and stops at the ends") {
    SeekableRerun seekable(decode(testing::tidyGame({}, 5).bytes()));
    for (const int pieces : {1, 2, 3, 4, 5, 5}) {
        seekable.seekNextPiece();
        CHECK(seekable.now().result().pieces == pieces);
    }
    CHECK(seekable.now().isAtEnd());
    for (const int pieces : {5, 4, 3, 2, 1, 0, 0}) {
        seekable.seekPreviousPiece();
        CHECK(seekable.now().result().pieces == pieces);
    }
}
