#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;
using testing::AppDriver;

TEST_CASE_METHOD(AppDriver, "the screens under the options lead back to where the options began") {
    const bool isInGame = GENERATE(false, true);
    if (isInGame) {
        tap({Key::Enter, Key::Enter, Key::Escape});
    }
    click("Options");
    click("Controls");
    click(GENERATE("Handling", "Gamepad"));
    tap({Key::Escape});
    CHECK(screen() == "options");
    tap({Key::Escape});
    CHECK(screen() == (isInGame ? "pause" : "menu"));
}

TEST_CASE_METHOD(AppDriver, "the menu remembers its focus through a change of language") {
    click("Options");
    click("Display");
    // From the tabs, Up reaches the language, whose choices wrap around.
    tap({Key::Up, Key::Left});
    REQUIRE_FALSE(shows("Options"));
    tap({Key::Escape, Key::Enter});
    CHECK(screen() == "options");
}

TEST_CASE("a key that is let go in a pause is not held when the game goes on") {
    AppDriver game({.mode = rules::modes::sprint, .countsDown = false});
    game.send(engine::KeyDown{Key::Left});
    game.tap({Key::Escape});
    game.send(engine::KeyUp{Key::Left});
    game.tap({Key::Escape});
    game.wait(2000);
    CHECK(game.timesLogged("shifted") == 1);
    game.tap({Key::Left});
    game.wait(1000);
    CHECK(game.timesLogged("shifted") == 2);
}

TEST_CASE_METHOD(AppDriver, "going back restores the cursor at every depth") {
    for (const char* const label : {"Options", "Controls", "Gamepad"}) {
        click(label);
    }
    tap({Key::Escape, Key::Enter});
    CHECK(screen() == "gamepad");
    tap({Key::Escape, Key::Escape, Key::Enter});
    CHECK(screen() == "options");
}
