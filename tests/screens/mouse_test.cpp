#include "screens/harness/tour.hpp"
#include "support/catch.hpp"

using engine::Key;
using testing::AppDriver;

TEST_CASE("the mouse alone plays a game, names its score, and leaves") {
    AppDriver game({.countsDown = false});
    game.click("Classic");
    game.click("Play");
    game.click("←");
    game.click("Rotate");
    CHECK(game.timesLogged("shifted") == 1);
    CHECK(game.timesLogged("turned") == 1);
    game.repeatUntil(
        "the end of the game", [&] { return game.screen() != "play"; },
        [&] {
            game.click(game.shows("Drop") ? "Drop" : "Finish");
            game.wait(100);
        });
    for (const char* const label : {"Pick the letters", "Z", "Space", "More", "z", "Done", "Watch",
                                    "Review", "Back", "Back", "Menu", "Quit"}) {
        game.click(label);
    }
    CHECK(game.window.closed);
    CHECK(game.storedScores().at(0).name == "Z z");
}

TEST_CASE("a hint holds its key down for as long as the button is") {
    AppDriver game({.mode = rules::modes::sprint, .countsDown = false});
    const engine::Vec2 place = game.placeOf("←").value();
    game.send(engine::MouseDown{{static_cast<int>(place.x), static_cast<int>(place.y)}});
    game.wait(500);
    CHECK(game.timesLogged("shifted") == 3);
    CHECK(game.timesLogged("key Left up") == 0);
    if (GENERATE(false, true)) {
        game.send(engine::MouseUp{{0, 0}});
    } else {
        game.send(engine::FocusChanged{false});
    }
    CHECK(game.timesLogged("key Left up") == 1);
}

TEST_CASE_METHOD(AppDriver,
                 "a click counts even if the screen is built again in the middle of it") {
    const engine::Vec2 place = placeOf("Options").value();
    const engine::Pointer pointer{static_cast<int>(place.x), static_cast<int>(place.y)};
    send(engine::MouseDown{pointer});
    send(engine::Resized{960, 720});
    send(engine::MouseUp{pointer});
    CHECK(screen() == "options");
}

TEST_CASE_METHOD(AppDriver, "a notice takes the click that is on it") {
    send(engine::Resized{1280, 720});
    profile.report(
        "A notice that is long enough to take up several lines of its box in the corner.");
    wait(100);
    const engine::Pointer at{1150, 650}; // The Quit button is here too.
    for (const bool isCovered : {true, false}) {
        CHECK(shows("A notice") == isCovered);
        send(engine::MouseDown{at});
        send(engine::MouseUp{at});
        CHECK(window.closed != isCovered);
    }
}
