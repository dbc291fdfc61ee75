#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;

namespace {

struct InGame : testing::AppDriver {
    InGame()
        : AppDriver({.mode = rules::modes::classic, .countsDown = false, .hasDebugKeys = true}) {}

    void makeLong() {
        tap({Key::Space});
        wait(61'000);
    }

    [[nodiscard]] long gamesStarted() const { return timesLogged("seed"); }

    [[nodiscard]] long blocksShown() const {
        return std::ranges::count_if(picture().quads(), [](const engine::Canvas::Quad& quad) {
            return quad.texture && quad.softness == 0;
        });
    }
};

} // namespace

TEST_CASE_METHOD(InGame, "the end says why, and takes a name as typed") {
    dropUntilGameOver();
    CHECK(shows("The next piece had no room."));
    send(engine::TextTyped{"<&\"é ф"});
    CHECK(shows("<&\"é ф"));
    tap({Key::Enter});
    CHECK(screen() == "game-over");
    CHECK(shows("<&\"é ф"));
    REQUIRE(storedScores().size() == 1);
    CHECK(storedScores()[0].name == "<&\"é ф");
    tap({Key::Enter});
    CHECK(gamesStarted() == 2);
}

TEST_CASE_METHOD(InGame, "a score outside the top five asks for no name") {
    for (int count = 0; count < 5; ++count) {
        profile.addScore({.name = "ACE", .points = 9000});
    }
    dropUntilGameOver();
    CHECK_FALSE(shows("Your name"));
    tap({Key::R});
    CHECK(gamesStarted() == 2);
    CHECK(storedScores().size() == 5);
}

TEST_CASE_METHOD(InGame,
                 "however the player leaves, the game or its score is stored exactly once") {
    tap({Key::Space});
    std::size_t scores = 0;
    SECTION("in play") {}
    SECTION("by the menu") {
        tap({Key::Escape, Key::Up, Key::Enter});
        CHECK(screen() == "menu");
    }
    SECTION("at name entry") {
        dropUntilGameOver();
        scores = 1;
    }
    app.close();
    CHECK(storedScores().size() == scores);
    CHECK(profile::savedGames(profile.home()).size() == 1 - scores);
}

TEST_CASE_METHOD(InGame, "a pause hides the pieces and stops the game, and a countdown ends it") {
    wait(18'900);
    CHECK(blocksShown() == 8);
    tap({GENERATE(Key::Escape, Key::P)});
    wait(5000);
    CHECK(blocksShown() == 0);
    tap({Key::Escape});
    wait(999);
    CHECK(timesLogged("locked") == 0);
    wait(1);
    CHECK(timesLogged("locked") == 1);
}

TEST_CASE_METHOD(InGame, "losing the focus pauses, and getting it back does not resume") {
    send(engine::KeyDown{Key::Left});
    send(engine::FocusChanged{false});
    send(engine::KeyUp{Key::Left});
    send(engine::FocusChanged{true});
    wait(2000);
    CHECK(screen() == "pause");
    tap({Key::Enter});
    wait(2000);
    CHECK(timesLogged("shifted") == 1);
}

TEST_CASE_METHOD(InGame, "a move just before a pause is shown then, and not after the pause") {
    send(engine::KeyDown{Key::Left});
    now += 180; // The held key slides the piece once, and no update sees that.
    send(engine::FocusChanged{false});
    CHECK(timesLogged("shifted") == 2);
}

TEST_CASE_METHOD(InGame, "the desktop's key repeat does nothing, and both keys of an action work") {
    send(engine::KeyDown{Key::Up});
    send(engine::KeyDown{.key = Key::Up, .repeat = true});
    CHECK(timesLogged("turned") == 1);
    tap({Key::X});
    CHECK(timesLogged("turned") == 2);
}

TEST_CASE_METHOD(InGame, "R restarts a short game at once, and a long one only when held") {
    tap({Key::R});
    CHECK(gamesStarted() == 2);
    makeLong();
    tap({Key::R});
    wait(1000);
    CHECK(gamesStarted() == 2);
    send(engine::KeyDown{Key::R});
    wait(300);
    CHECK(shows("Keep holding"));
    wait(400);
    CHECK(gamesStarted() == 3);
}

TEST_CASE_METHOD(InGame, "the pause screen asks before it gives up a long game") {
    makeLong();
    tap({Key::Escape});
    const auto [verb, result] =
        GENERATE(table<std::string, std::string>({{"Restart", "play"}, {"End game", "game-over"}}));
    click(verb);
    CHECK(screen() == "confirm");
    tap({Key::Enter});
    CHECK(screen() == "pause");
    click(verb);
    tap({Key::Down, Key::Enter});
    CHECK(screen() == result);
}

TEST_CASE_METHOD(InGame, "the options can be visited in the middle of a game") {
    tap({Key::Space, Key::Escape});
    click("Options");
    tap({Key::Escape, Key::Escape});
    CHECK(screen() == "play");
    CHECK(gamesStarted() == 1);
    CHECK(storedScores().empty());
}

TEST_CASE_METHOD(InGame, "the debug keys freeze and step a game, which is then not ranked") {
    tap({Key::F7, Key::F8});
    wait(500);
    CHECK(shows("1001 ms"));
    tap({Key::F6});
    dropUntilGameOver();
    CHECK(shows("not ranked"));
    app.close();
    CHECK(storedScores().empty());
}
