#include "engine/sys/files.hpp"
#include "learn/lessons/courses.hpp"
#include "notation/notation.hpp"
#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;
using testing::AppDriver;

TEST_CASE("the first course is offered beside Classic, and a miss offers another try at once") {
    AppDriver game;
    game.wait(100);
    game.click("Learn to play in five minutes");
    game.wait(100);
    game.tap({Key::Space});
    CHECK(game.shows("NOT QUITE"));
    game.tap({Key::Enter});
    game.tap({Key::Left, Key::Left, Key::Space});
    CHECK(game.shows("WELL DONE"));
    game.tap({Key::Enter});
    CHECK(game.shows("LESSON 2 OF 6"));
    game.tap({Key::Escape});
    CHECK(game.shows("1 of 44 done"));
    game.tap({Key::Escape});
    CHECK_FALSE(game.shows("Learn to play in five minutes"));
    game.profile.flush();
    CHECK(learn::progressIn(game.home.read("progress.json")).wasOfferedFirstCourse);
}

TEST_CASE("a gamepad finds a lesson and solves it") {
    AppDriver game;
    game.tap(
        {Key::PadRight, Key::PadRight, Key::PadRight, Key::PadA, Key::PadA, Key::PadA, Key::PadA});
    REQUIRE(game.screen() == "exercise");
    game.tap({Key::PadLeft, Key::PadLeft, Key::PadUp, Key::PadA});
    CHECK(game.shows("LESSON 2 OF 6"));
}

TEST_CASE("a lost game leaves mistakes to revisit, and its habits lead to lessons") {
    AppDriver game({.mode = rules::modes::classic, .countsDown = false});
    game.dropUntilGameOver();
    game.tap({Key::Enter});
    game.waitForLog("results ready");
    game.tap({Key::Escape});
    CHECK(game.shows("to revisit"));
    game.click("Learn");
    game.click("Revisit");
    game.settleProfile();
    game.tap({Key::Escape, Key::Enter});
    game.wait(3000);
    game.click("Your mistakes");
    game.wait(100);
    game.tap({Key::Space});
    CHECK(game.shows("NOT QUITE"));
    game.profile.flush();
    CHECK(learn::progressIn(game.home.read("progress.json")).cards.at(0).due == learn::today() + 1);
}

TEST_CASE("asking for a puzzle's solution lowers the rating once") {
    AppDriver game({.subject = learn::Subject()});
    game.click("Puzzles");
    game.click("Perfect clear");
    game.waitForLog("exercise ");
    game.tap({Key::H});
    game.profile.flush();
    const int rating = learn::progressIn(game.home.read("progress.json")).rating;
    CHECK(rating < 800);
    game.tap({Key::R, Key::H});
    game.profile.flush();
    CHECK(learn::progressIn(game.home.read("progress.json")).rating == rating);
}

TEST_CASE("the daily race keeps its seed through a restart, and the result is copied") {
    AppDriver game({.subject = learn::Subject()});
    game.click("Daily");
    game.click("Copy your result");
    CHECK_THAT(game.window.clipboard, StartsWith("Ninewell " + profile::today()));
    game.click("Today's race");
    game.tap({Key::R});
    CHECK(game.timesLogged(fmt::format("seed {}", learn::today())) == 2);
}

TEST_CASE("a pasted fumen is stepped through, practised and played from any page") {
    AppDriver game({.subject = learn::Subject()});
    game.send(engine::TextPasted{"v115@vhFRQJKpBUmB/sBTtBGhB"});
    game.tap({Key::End, Key::PageUp, Key::PageUp, Key::Tab});
    game.click("Practise this line");
    CHECK(game.shows("2 pieces left"));
    game.tap({Key::Escape});
    game.click("Play on from here");
    CHECK(game.screen() == "play");
}

TEST_CASE("a pasted opener gets a name, a share of the bags and a drill") {
    AppDriver game({.subject = learn::Subject()});
    game.click("Openers");
    const rules::Well picture =
        notation::wellFromRows({"...JJJ....", "L..ZZJS...", "L...ZZSSOO", "LL.IIIISOO"}, 10);
    game.send(engine::TextPasted{notation::fumenOfPages(
        std::array{notation::FumenPage{.well = picture, .comment = "Mine"}})});
    game.tap({Key::Enter});
    CHECK(game.timesLogged("Mine: ") == 1);
    game.wait(10'000);
    game.click("Mine");
    game.waitForLog("exercise own Mine");
    CHECK(game.shows("T-spin double"));
}

TEST_CASE("deleting the last of one's own openers leads back to the others") {
    AppDriver game({.subject = learn::Subject()});
    game.click("Openers");
    game.send(engine::TextPasted{
        engine::readFile(SOURCE_FOLDER "/tests/released/1.2.0/home/openers/mine-1.fumen", 1)});
    game.tap({Key::Enter});
    game.wait(10'000);
    for (const char* const label : {"Delete one of yours", "Mine", "Delete it for good"}) {
        game.click(label);
    }
    game.wait(1);
    CHECK(game.shows("Hachispin"));
    CHECK_FALSE(game.shows("Mine"));
    CHECK_FALSE(game.shows("Delete one of yours"));
}

TEST_CASE("a missed perfect clear goes back to its last chance, and so does the board") {
    AppDriver game({.subject = learn::Subject()});
    game.click("Perfect clears");
    game.click("The second");
    game.waitForLog("exercise");
    game.repeatUntil(
        "the miss", [&] { return game.shows("The last chance"); },
        [&] {
            game.wait(100);
            game.tap({Key::Space});
        });
    game.tap({Key::B});
    CHECK(game.screen() == "analysis");
    game.tap({Key::End});
    CHECK(game.shows("Perfect clear ·"));
    game.tap({Key::Escape});
    CHECK(game.shows("The last chance"));
    game.tap({Key::Enter});
    CHECK(game.shows("pieces left"));
}

TEST_CASE("the first lesson shows only what it needs, and a click in the list leads to another") {
    AppDriver game({.subject = learn::builtInLessons().front()});
    game.send(engine::Resized{1280, 720});
    for (const char* const needless : {"HOLD", "NEXT", "180", "Copy fumen", "Soft drop"}) {
        CAPTURE(needless);
        CHECK_FALSE(game.shows(needless));
    }
    game.click("Hold a piece");
    CHECK(game.shows("LESSON 5 OF 6"));
    CHECK(game.shows("HOLD"));
    CHECK(game.shows("NEXT"));
}

TEST_CASE("a misdrop is named, with the key that takes it back") {
    AppDriver game({.subject = learn::builtInLessons().at(2)});
    game.wait(1);
    game.tap({Key::Space});
    CHECK(game.shows("OFF THE OUTLINE"));
    CHECK(game.shows("U takes"));
    game.tap({Key::U});
    CHECK_FALSE(game.shows("OFF THE OUTLINE"));
}

TEST_CASE("the first course ends in a real, slow game, and then says what to try next") {
    AppDriver game({.subject = learn::builtInLessons().at(5)});
    game.wait(1);
    game.tap({Key::Up, Key::Space, Key::Enter});
    CHECK(game.shows("the game is over"));
    game.tap({Key::Enter});
    REQUIRE(game.screen() == "play");
    const long locks = game.timesLogged("locked");
    game.wait(30'000);
    CHECK(game.timesLogged("locked") == locks + 1);
    game.dropUntilGameOver();
    CHECK(game.shows("What next?"));
    game.tap({Key::Enter});
    CHECK(game.shows("Leave no holes"));
}

TEST_CASE("a beginner's puzzle only clears rows, can be skipped, and leads to its lesson") {
    AppDriver game({.subject = learn::Subject()});
    game.click("Puzzles");
    game.click("Mixed");
    for (int puzzle = 1; puzzle <= 3; ++puzzle) {
        game.waitForLog("exercise ", puzzle);
        CHECK(game.timesLogged("exercise lines") == puzzle);
        if (puzzle == 2) {
            game.tap({Key::PadStart, Key::PadDown, Key::PadA});
        } else if (puzzle == 1) {
            game.click("Skip");
        }
    }
    CHECK(game.shows("YOUR RATING 800"));
    game.tap({Key::L});
    CHECK(game.shows("LESSON 3 OF 6"));
    game.tap({Key::Escape});
    CHECK(game.shows("Clear rows"));
}
