#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;
using profile::Setting;
using testing::AppDriver;

TEST_CASE_METHOD(AppDriver, "the mode screen says what each is, and shows the best") {
    profile.addScore({{rules::modes::sprint}, "ACE", 1, 40, 62'345});
    click("Solo");
    for (const rules::Mode* const mode : rules::mainSoloModes()) {
        CHECK(shows(mode->summary) == (mode != rules::modes::classic));
    }
    CHECK(shows("Best 1:02.345"));
}

TEST_CASE("a finished Sprint ends with its totals, and is stored with its time") {
    AppDriver game({.mode = rules::modes::sprint, .countsDown = false});
    game.playToTheEnd({.mode = rules::modes::sprint});
    game.waitForLog("results ready");
    for (const char* text : {"16.67 PIECES A SECOND", "Single", "Your first record!"}) {
        CAPTURE(text);
        CHECK(game.shows(text));
    }
    game.tap({Key::Enter});
    CHECK(game.storedScores().at(0).time == 60 * game.timesLogged("locked"));
}

TEST_CASE("a game of Zen that has cleared nothing is not praised") {
    AppDriver game({.mode = rules::modes::zen, .countsDown = false});
    game.tap({Key::Escape});
    game.click("End game");
    REQUIRE(game.screen() == "game-over");
    CHECK(game.shows("Game over"));
    CHECK_FALSE(game.shows("Well played"));
}

TEST_CASE("each figure of play can be hidden") {
    const auto [setting, label] =
        GENERATE(table<Setting, std::string>({{Setting::ShowTime, "TIME"},
                                              {Setting::ShowPace, "PIECES/S"},
                                              {Setting::ShowKeys, "KEYS/PIECE"},
                                              {Setting::ShowFinesse, "FAULTS"}}));
    AppDriver game({.mode = rules::modes::sprint});
    CHECK(game.shows(label));
    game.profile.set(setting, 0);
    CHECK_FALSE(game.shows(label));
}

TEST_CASE("the countdown can be shortened or turned off, and a key held into it is charged") {
    const auto [choice, length] =
        GENERATE(table<int, engine::Millis>({{0, 1500}, {1, 600}, {2, 0}}));
    AppDriver game({.mode = rules::modes::sprint});
    game.profile.set(Setting::Countdown, choice);
    game.send(engine::KeyDown{Key::Left});
    game.tap({Key::R});
    game.wait(length);
    CHECK(game.timesLogged("shifted") == 1);
    game.wait(33);
    CHECK(game.timesLogged("shifted") == (length > 0 ? 2 : 1));
}

TEST_CASE_METHOD(AppDriver, "the finesse drill shows the fewest keys") {
    profile.set(Setting::Countdown, 2);
    for (const char* label : {"Solo", "Zen", "Finesse drill", "Play"}) {
        click(label);
    }
    tap({Key::Left, Key::Right, Key::Space});
    CHECK(timesLogged("taken back") == 1);
    CHECK(shows("Fewest keys"));
}

TEST_CASE("pieces a second keeps counting while the player waits") {
    AppDriver game({.mode = rules::modes::sprint, .countsDown = false});
    game.wait(1000);
    game.tap({Key::Space});
    CHECK(game.shows("PIECES/S 1.00"));
    game.wait(3000);
    CHECK(game.shows("PIECES/S 0.25"));
}

TEST_CASE("the restart setting says where one tap gives up a long game", "[slow]") {
    const auto [habit, inRace, elsewhere] =
        GENERATE(table<int, bool, bool>({{0, true, false}, {1, true, true}, {2, false, false}}));
    const rules::Mode* const mode = GENERATE(rules::modes::sprint, rules::modes::ultra);
    AppDriver game({.mode = mode, .countsDown = false});
    game.profile.set(Setting::InstantRestart, habit);
    game.wait(61'000);
    game.tap({Key::R});
    CHECK((game.timesLogged("seed") == 2) == (mode->isRace() ? inRace : elsewhere));
}

TEST_CASE_METHOD(AppDriver,
                 "with IRS and IHS, keys held through the countdown act on the first piece") {
    const int isOn = GENERATE(0, 1);
    profile.set(Setting::Irs, isOn);
    profile.set(Setting::Ihs, isOn);
    click("Solo");
    click("Sprint");
    click("Play");
    for (const Key key : {Key::Up, Key::C, Key::Space}) {
        send(engine::KeyDown{key});
    }
    wait(1600);
    CHECK(timesLogged("held") == isOn);
    CHECK((timesLogged("turned") > 0) == (isOn == 1));
    CHECK(timesLogged("locked") == 0);
}

TEST_CASE("keys a piece and faults are shown only in a race, or on request") {
    const rules::Mode* const mode = GENERATE(rules::modes::sprint, rules::modes::marathon);
    testing::AppDriver game({.mode = mode});
    CHECK(game.shows("KEYS/PIECE") == mode->isRace());
    CHECK(game.shows("FAULTS") == mode->isRace());
    game.profile.set(profile::Setting::KeysEverywhere, 1);
    CHECK(game.shows("KEYS/PIECE"));
}
