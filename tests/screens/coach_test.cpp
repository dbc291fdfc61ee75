#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;
using testing::AppDriver;

TEST_CASE("a lost game leads through its review to the board, to practice, and all the way back") {
    AppDriver game(
        {.mode = GENERATE(rules::modes::classic, rules::modes::sprint), .countsDown = false});
    game.dropUntilGameOver();
    if (game.shows("Pick the letters")) {
        game.tap({Key::Enter});
    }
    game.tap({Key::V});
    REQUIRE(game.screen() == "review");
    game.waitForLog("review ");
    CHECK(game.shows("THIS IS BETTER"));
    game.tap({Key::L});
    CHECK(game.shows("THEN, 2 OF"));
    game.wait(6000);
    CHECK(game.shows("THIS IS BETTER"));
    game.tap({Key::Enter});
    REQUIRE(game.screen() == "analysis");
    game.workUntil("the engine", [&] { return game.shows("Best move") && game.shows("? "); });
    game.tap({Key::Escape});
    CHECK(game.shows("THIS IS BETTER"));
    CHECK(game.timesLogged("review ") == 1);
    game.tap({Key::B, Key::Enter});
    REQUIRE(game.screen() == "play");
    game.tap({Key::R, Key::Escape});
    game.click("Options");
    game.tap({Key::Escape});
    game.click("Back to the study");
    CHECK(game.screen() == "analysis");
}

TEST_CASE("only practice gives hints") {
    const auto showsHint = [](const AppDriver& game) {
        return game.shows("The white outline.") || game.shows("Hold first.");
    };
    const int rounds = [&] {
        AppDriver zen({.mode = rules::modes::zen, .countsDown = false});
        zen.tap({Key::H});
        const int untilHint = zen.workUntil("the hint", [&] { return showsHint(zen); });
        zen.tap({Key::Space});
        CHECK_FALSE(showsHint(zen));
        return untilHint;
    }();

    // The ranked game gets far longer to think than the hint needed.
    AppDriver sprint({.mode = rules::modes::sprint, .countsDown = false});
    sprint.tap({Key::H});
    for (int round = 0; round < 10 * (rounds + 1); ++round) {
        sprint.wait(0);
    }
    CHECK_FALSE(showsHint(sprint));
}

TEST_CASE("the demo plays by itself, is labelled, and stores nothing") {
    AppDriver game;
    game.tap({Key::D});
    for (int round = 0; round < 2000 && game.timesLogged("locked") < 3; ++round) {
        game.wait(50);
    }
    CHECK(game.timesLogged("locked") >= 3);
    CHECK(game.shows("Bot level 6"));
    game.tap({Key::Escape});
    CHECK_FALSE(game.shows("CONTINUE"));
    game.app.close();
    CHECK(profile::replaysIn(game.home / "replays").empty());
}
