#include "engine/sys/files.hpp"
#include "screens/harness/past_games.hpp"
#include "screens/records/progress_chart.hpp"
#include "support/catch.hpp"

using engine::Key;
using engine::Vec2;
using testing::AppDriver;

TEST_CASE("a moving average takes in fewer values only at the start") {
    const std::array<float, 5> values{2, 4, 9, 2, 1};
    CHECK(screens::movingAverageOf(values, 3) == std::vector<float>{2, 3, 5, 5, 4});
}

TEST_CASE("the line of bests falls in a race, and rises where points rank") {
    const rules::Mode* const mode = GENERATE(rules::modes::sprint, rules::modes::ultra);
    std::deque<profile::PastGame> games;
    std::vector<const profile::PastGame*> list;
    for (const int result : {50, 60, 40, 55}) {
        profile::PastGame& game = games.emplace_back();
        game.header.spec = {mode};
        game.result.score = result;
        game.result.time = 1000 * result;
        list.push_back(&game);
    }
    const testing::ScratchFolder home;
    profile::Store store({home.path(), home.path()});
    const learn::ReviewLedger reviews({home.path(), home.path()}, store);
    const view::Chart chart = progressChartOf(list, screens::Measure::Result, {}, reviews, {});
    CHECK(chart.series.at(0).points == std::vector<Vec2>{{1, 50}, {2, 60}, {3, 40}, {4, 55}});
    CHECK(chart.series.at(2).points == (mode->isRace()
                                            ? std::vector<Vec2>{{1, 50}, {3, 40}, {4, 40}}
                                            : std::vector<Vec2>{{1, 50}, {2, 60}, {4, 60}}));
    CHECK(chart.endLabel == "4 games");
}

TEST_CASE_METHOD(AppDriver, "the records chart results, speed and finesse for each mode") {
    addPastGames(*this);
    click("Records");
    waitForLog("history ");
    CHECK(shows("Best 6,150"));
    click("Sprint");
    CHECK(shows("Best " + resultOf(profile.bestScores({rules::modes::sprint}).at(0))));
    click("Speed");
    CHECK(shows("PIECES A SECOND"));
    CHECK(shows("Best 2."));
    click("Finesse");
    workUntil("the chart", [this] { return shows("Each game"); });
    CHECK(shows("100%"));
    click("Dig");
    wait(1);
    CHECK(shows("Finish a game"));
}

TEST_CASE_METHOD(AppDriver, "the records first open at the mode of the newest game") {
    home.write("replays/newest.nwr",
               engine::readFile(SOURCE_FOLDER "/tests/replay/samples/version-1-dig.nwr", 1));
    click("Records");
    waitForLog("history ");
    CHECK(shows("Dig: 1 game"));
    click("Ultra");
    tap({Key::Escape});
    click("Records");
    waitForLog("history ", 2);
    CHECK(shows("Ultra: 0 games"));
}

TEST_CASE_METHOD(AppDriver, "the shoulder buttons turn the records' tabs, except in the list") {
    click("Records");
    waitForLog("history ");
    tap({Key::PadRB});
    CHECK(shows("Marathon: 0 games"));
    tap({Key::PadLB, Key::PadLB});
    CHECK(shows("Versus: 0 games"));
    tap({Key::PadRB, Key::PageDown, Key::PadRB});
    CHECK(shows("Classic: 0 games"));
}

TEST_CASE("abandoned games are hidden until they are asked for") {
    AppDriver game({.mode = rules::modes::sprint, .countsDown = false});
    for (int restart = 0; restart < 2; ++restart) {
        game.wait(100);
        game.tap({Key::Space, Key::R});
    }
    game.tap({Key::Escape});
    game.click("Save and quit");
    game.click("Records");
    game.waitForLog("history ");
    CHECK(game.shows("No games yet"));
    game.tap({Key::A});
    CHECK(game.shows("1 to 2 of 2"));
}

TEST_CASE_METHOD(AppDriver, "going back from a game finds the records as they were left") {
    addPastGames(*this);
    click("Records");
    waitForLog("history ");
    click("Sprint");
    tap({Key::PageUp, Key::End, Key::Up, Key::Enter});
    REQUIRE(screen() == "past-game");
    const engine::Vec2 headline = placeOf("SPRINT 1:1").value();
    tap({Key::Escape});
    waitForLog("history ", 2);
    tap({Key::Enter});
    CHECK(screen() == "past-game");
    CHECK(placeOf("SPRINT 1:1") == headline);
}
