#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"
#include "view/panels/play_layout.hpp"

using engine::Key;
using testing::AppDriver;

TEST_CASE("a lost game turns into practice in two keys, and the second try gets a verdict") {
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
    REQUIRE(game.screen() == "play");
    CHECK(game.shows("Second try"));
    for (int piece = 0; piece < 10; ++piece) {
        game.wait(100);
        game.tap({Key::Space});
    }
    CHECK(game.shows("Much the same"));
    game.tap({Key::R});
    CHECK(game.shows("Second try"));
    game.tap({Key::Escape});
    game.click("Back to the review");
    CHECK(game.shows("THIS IS BETTER"));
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

TEST_CASE("the editor paints, sets the queue, and trades fumen codes") {
    AppDriver game({.mode = rules::modes::zen, .countsDown = false});
    game.tap({Key::Escape});
    game.click("Edit the board");
    // At this size the well is in the middle, and its cells are 30 pixels.
    const auto on = [](int x) {
        const engine::Vec2 at(345 + 30 * x, 640);
        return engine::Pointer{static_cast<int>(at.x), static_cast<int>(at.y)};
    };
    game.send(engine::MouseDown{on(0)});
    game.send(engine::MouseMoved{on(9)});
    game.send(engine::MouseUp{on(9)});
    game.send(engine::MouseDown{on(3), engine::MouseButton::Right});
    game.send(engine::MouseMoved{on(6)});
    game.send(engine::MouseUp{on(6)});
    game.send(engine::TextPasted{"no code"});
    CHECK(game.timesLogged("Nothing was pasted") == 1);
    for (const char* const letter : {"i", "T", "h", "c"}) {
        game.send(engine::TextTyped{letter});
    }
    const rules::Position copied = notation::positionInFumen(game.window.clipboard);
    CHECK(notation::rowsOf(copied.well, 1).front() == "###....###");
    CHECK(notation::lettersOf(copied.pieces()) == "IT");
    CHECK(copied.hold == rules::PieceKind::I);

    game.tap({Key::Delete});
    game.send(engine::TextPasted{game.window.clipboard});
    game.tap({Key::Enter});
    game.wait(1000);
    game.tap({Key::Space});
    CHECK(game.timesLogged("locked I north 3,0 4,0 5,0 6,0 rows 1") == 1);
}
