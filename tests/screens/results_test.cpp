#include "profile/history/replay_files.hpp"
#include "screens/harness/past_games.hpp"
#include "screens/results/game_chart.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

using engine::Key;
using testing::AppDriver;

namespace {

struct AfterFirstScore : AppDriver {
    AfterFirstScore() : AppDriver({.mode = rules::modes::classic, .countsDown = false}) {
        dropUntilGameOver();
        send(engine::TextTyped{"Bo"});
        tap({Key::Enter});
    }

    [[nodiscard]] std::string nameInReplayOf(const profile::Score& score) const {
        return profile::readReplay(home / "replays" / score.replay)->seal->name;
    }
};

} // namespace

TEST_CASE_METHOD(AfterFirstScore, "only the first score asks for a name, so R then plays again") {
    for (const long games : {2, 3}) {
        tap({Key::R});
        REQUIRE(timesLogged("seed") == games);
        dropUntilGameOver();
        CHECK(shows("as Bo."));
    }
    const std::vector<profile::Score> scores = storedScores();
    CHECK(std::ranges::count(scores, "Bo", &profile::Score::name) == 3);
}

TEST_CASE_METHOD(AfterFirstScore, "N renames the last score and its replay, and no other") {
    tap({Key::R});
    dropUntilGameOver();
    tap({Key::N});
    send(engine::TextTyped{"Rré"});
    tap({Key::R, Key::Enter});
    REQUIRE(screen() == "game-over");
    const std::vector<profile::Score> scores = storedScores();
    REQUIRE(scores.size() == 2);
    CHECK(std::multiset{scores[0].name, scores[1].name} == std::multiset<std::string>{"Bo", "Rré"});
    settleProfile();
    for (const profile::Score& score : scores) {
        CHECK(nameInReplayOf(score) == score.name);
        CHECK(profile.proofOf(score));
    }
}

TEST_CASE_METHOD(AfterFirstScore,
                 "the results show the costliest moment, and B opens the board there") {
    waitForLog("results ready");
    CHECK(shows("makes"));
    tap({Key::B});
    CHECK(screen() == "analysis");
    tap({Key::Escape});
    CHECK(screen() == "game-over");
}

TEST_CASE_METHOD(AppDriver, "the results give the margin, and only a record is celebrated",
                 "[slow]") {
    const auto [pace, verdict] = GENERATE(table<engine::Millis, std::string>(
        {{200, "New best, by 8.400 s"}, {300, "2.400 s behind your best"}}));
    profile.set(profile::Setting::PlayerName, "ACE");
    profile.addScore({{rules::modes::sprint}, "ACE", 1, 40, 30'000});
    profile.addScore({{rules::modes::sprint}, "Granny", 1, 40, 25'000});
    profile.set(profile::Setting::Countdown, 2);
    click("Solo");
    click("Sprint");
    click("Play");
    playTidily({.mode = rules::modes::sprint}, 200, pace);
    wait(500);
    CHECK(shows("Finished!"));
    wait(1500);
    CHECK((screen() == "play" && shows("RECORD")) == (pace == 200));
    if (screen() == "play") {
        tap({Key::Enter}); // A key skips the celebration.
    }
    CHECK(shows(verdict));
}

TEST_CASE("a race's chart ends at its lead over the best one") {
    const auto sprintWith = [](rules::Time gap) {
        return replay::decode(testing::tidyGame({rules::modes::sprint}, 200, gap).bytes());
    };
    const replay::SharedReplay fast = sprintWith(30);
    const replay::SharedReplay slow = sprintWith(40);
    screens::GameChart chart(fast, slow);
    while (chart.readMore()) {
    }
    CHECK(chart.points().front() == engine::Vec2(0, 0));
    CHECK(chart.points().back().x >= 40);
    CHECK(chart.points().back().y == Approx((slow->length - fast->length) / 1000.0));
}

TEST_CASE("the results export the game under its name, and copy it as a fumen") {
    AppDriver game({.mode = rules::modes::ultra, .countsDown = false});
    game.dropUntilGameOver();
    game.send(engine::TextTyped{"Bo"});
    game.tap({Key::Enter});
    game.click("Copy fumen");
    CHECK(game.window.clipboard.starts_with("v115@"));
    game.click("Export");
    const engine::Path copy = *std::filesystem::directory_iterator(game.home / "exports");
    CHECK(profile::glanceAt(copy).name == "Bo");
    CHECK(profile::verifyReplay(copy).game().score() == game.storedScores().at(0).points);
}
