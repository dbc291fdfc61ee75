#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/recordings.hpp"

using engine::Key;
using testing::AppDriver;

namespace {

struct AfterGame : AppDriver {
    AfterGame() : AppDriver({.mode = rules::modes::classic, .countsDown = false}) {
        dropUntilGameOver();
        tap({Key::Enter});
        settleProfile();
        log.erase(log.begin(), log.end() - 2);
    }
};

struct Watching : AppDriver {
    Watching()
        : AppDriver({.replay = replay::decode(
                         testing::tidyGame({.mode = rules::modes::sprint}, 20).bytes()),
                     .countsDown = false}) {}
};

} // namespace

TEST_CASE_METHOD(AppDriver, "the menu and a mode's own screen offer a saved game, paused") {
    profile.set(profile::Setting::Countdown, 2);
    CHECK_FALSE(shows("CONTINUE"));
    click("Solo");
    click("Sprint");
    click("Play");
    tap({Key::Space, Key::Escape});
    click("Save and quit");
    if (GENERATE(false, true)) {
        click("Solo");
        click("Sprint");
        click("Continue");
    } else {
        click("CONTINUE");
    }
    CHECK(screen() == "pause");
    CHECK(shows("KEYS/PIECE 1.00"));
    CHECK(timesLogged("seed") == 1);
}

TEST_CASE_METHOD(AfterGame,
                 "an earned score is marked and can be watched, and a typed one is not") {
    CHECK(shows("Player"));
    const long locks = profile.proofOf(storedScores().at(0))->seal->result.pieces;
    if (GENERATE(false, true)) {
        click("Records");
        click("✓");
    } else {
        tap({Key::W});
    }
    wait(5000);
    CHECK(timesLogged("locked") == locks);
    tap({Key::Escape, Key::Escape, Key::Escape});
    click("Records");
    CHECK(shows("✓"));

    home.write("config.xml", "<ninewell><scores><score name='Me' points='999' replay='" +
                                 storedScores().at(0).replay + "'/></scores></ninewell>");
    profile.reload();
    settleProfile();
    CHECK(shows("999"));
    CHECK_FALSE(shows("✓"));
}

TEST_CASE_METHOD(AfterGame, "the next game races the best") {
    click("Play again");
    wait(250);
    CHECK(shows("45 behind your best"));
}

TEST_CASE_METHOD(AfterGame, "the same pieces again are practice, where a loss can be undone") {
    click("Same pieces");
    CHECK(shows("CLASSIC PRACTICE"));
    while (timesLogged("ended") == 0) {
        tap({Key::Space});
        wait(100);
    }
    wait(3000);
    tap({Key::U, Key::Left});
    CHECK(timesLogged("rewound") == 1);
    tap({Key::Escape});
    click("End game");
    CHECK(shows("Practice is not ranked."));
    CHECK(storedScores().size() == 1);
}

TEST_CASE_METHOD(AfterGame,
                 "the history lists a game, exports it, and deletes it only after asking") {
    tap({Key::Escape});
    click("Records");
    REQUIRE(testing::eventually([this] { return wait(0), shows("1 to 1 of 1"); }));
    CHECK(shows("Classic: 1 game ·"));
    tap({Key::PageUp, Key::Enter});
    click("Export");
    CHECK(profile::replaysIn(home / "exports").size() == 1);
    click("Delete");
    tap({Key::Enter});
    CHECK(profile::replaysIn(home / "replays").size() == 1);
    click("Delete");
    click("Delete it for good");
    wait(100);
    CHECK(shows("No games yet"));
    CHECK(storedScores().size() == 1);
}

TEST_CASE_METHOD(Watching, "seeking by keys and by the time bar is silent") {
    tap({Key::Right, Key::Right, Key::End});
    CHECK(shows("LINES LEFT 33"));
    send(engine::MouseDown{{140, 668}});
    send(engine::MouseUp{{140, 668}});
    CHECK(shows("LINES LEFT 40"));
    CHECK(timesLogged("locked") == 0);
}

TEST_CASE_METHOD(Watching, "the board plays on from a replay, with the player's own handling") {
    profile.set(profile::Setting::Das, 0);
    profile.set(profile::Setting::Arr, 0);
    tap({Key::Right, Key::B, Key::Enter, Key::Left});
    CHECK(shows("SPRINT PRACTICE"));
    CHECK(timesLogged("shifted") >= 3);
}

TEST_CASE_METHOD(AfterGame,
                 "a score that an editor saved over is reported, and Records restores it") {
    const profile::Score earned = storedScores().at(0);
    home.write("config.xml", "<ninewell/>");
    send(engine::FocusChanged{true});
    settleProfile();
    CHECK(timesLogged("config.xml no longer has your " + resultOf(earned) + " in Classic") == 1);

    tap({Key::Escape});
    click("Records");
    wait(100);
    tap({Key::PageUp, Key::Enter});
    click("Restore score");
    CHECK(storedScores() == std::vector{earned});
    CHECK_FALSE(shows("Restore score"));
}

TEST_CASE_METHOD(Watching, "V reviews the game that is being watched, and Esc comes back") {
    tap({Key::V});
    CHECK(screen() == "review");
    tap({Key::Escape});
    CHECK(screen() == "watch");
}
