#include "screens/harness/app_driver.hpp"
#include "session/new_game.hpp"
#include "support/catch.hpp"

using engine::Key;
using profile::Setting;
using testing::AppDriver;

TEST_CASE("every solo variant can be chosen in the settings") {
    std::set<const rules::Mode*> chosen;
    profile::Settings settings;
    for (int length = 0; length < 3; ++length) {
        for (const int ruleSet : {0, 1}) {
            settings.set(Setting::SprintLines, length);
            settings.set(Setting::DigRows, length);
            settings.set(Setting::SprintRules, ruleSet);
            settings.set(Setting::ZenRules, ruleSet);
            for (const rules::Mode* const mode : rules::mainSoloModes()) {
                chosen.insert(session::chosenVariantOf(mode, settings));
            }
        }
    }
    chosen.insert(rules::modes::firstGame); // The first course leads to this one.
    CHECK(chosen.size() == rules::soloModes().size());
}

TEST_CASE_METHOD(AppDriver, "a variant is chosen before the game, played again, and ranked apart") {
    const rules::Mode* const mode = rules::modeNamed("league-sprint-20");
    profile.set(Setting::Countdown, 2);
    profile.set(Setting::PlayerName, "Bo");
    profile.addScore({{rules::modes::sprint}, "ACE", 1, 40, 1000});
    click("Solo");
    click("Sprint");
    CHECK(shows("ACE"));
    tap({Key::Down, Key::Left, Key::Down, Key::Right});
    CHECK(shows("League Sprint 20"));
    CHECK_FALSE(shows("ACE"));
    click("Play");
    playToTheEnd({mode});
    CHECK(shows("Your first record!"));
    CHECK(storedScores().back().ranking.mode == mode);
    click("Records");
    waitForLog("history ");
    CHECK(shows("TIME · LEAGUE SPRINT 20"));
    click("Variant");
    CHECK(shows("ACE"));
    tap({Key::Escape, Key::R});
    CHECK(shows("LINES LEFT 20"));
}
