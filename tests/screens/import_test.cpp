#include "profile/history/replay_files.hpp"
#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"
#include "support/foreign_games.hpp"

using engine::Key;
using namespace testing;

namespace {

std::size_t gamesStored(AppDriver& game) {
    return profile::replaysIn(game.profile.home().replayFolder()).size();
}

} // namespace

TEST_CASE("a dropped folder asks once who the player is, and its matches show League's figures") {
    AppDriver game;
    game.home.write("in/a.ttrm", tetrioMatch(1, 2, 10));
    game.home.write("in/b.ttrm", tetrioMatch(9, 1, 10));
    game.send(engine::FilesDropped{{game.home / "in"}});
    game.waitForLog("import asks");
    game.tap({Key::Down, Key::Enter});
    game.waitForLog("import done");
    CHECK(game.timesLogged("import asks") == 1);
    CHECK(game.profile.settings().nameElsewhere() == "Al");
    CHECK(gamesStored(game) == 2);

    game.tap({Key::Escape});
    game.waitForLog("history ");
    CHECK(game.shows("TETR.IO"));
    game.tap({Key::PageUp, Key::Enter});
    CHECK(game.shows("Won"));
    CHECK(game.shows("VS SCORE"));
}

TEST_CASE("a pasted code or path opens its game, and a second paste adds nothing") {
    AppDriver game;
    game.click("Records");
    game.send(engine::TextPasted{jstrisCodeOf(jstrisGame())});
    game.waitForLog("import done");
    CHECK(game.screen() == "past-game");

    game.tap({Key::Escape});
    game.home.write("my games/a.json", jstrisGame());
    game.send(engine::TextPasted{"file://" + game.home.path().string() + "/my%20games/a.json\r\n"});
    game.waitForLog("import done", 2);
    CHECK(game.screen() == "past-game");
    CHECK(gamesStored(game) == 1);
}

TEST_CASE("a long import can be stopped, and keeps what it has added") {
    AppDriver game;
    for (int seed = 1; seed <= 6; ++seed) {
        game.home.write("in/" + std::to_string(seed), tetrioSprint(seed));
    }
    game.send(engine::FilesDropped{{game.home / "in"}});
    game.workUntil("the first game", [&game] { return gamesStored(game) > 0; });
    game.tap({Key::Escape});
    game.wait(1000);
    CHECK(game.screen() == "import");
    CHECK(gamesStored(game) > 0);
    CHECK(gamesStored(game) < 6);
}

TEST_CASE("a drop does not take the player out of a game") {
    AppDriver game({.mode = rules::modes::sprint, .countsDown = false});
    game.wait(100);
    game.send(engine::FilesDropped{{game.home.write("a", jstrisGame())}});
    CHECK(game.screen() == "play");
}
