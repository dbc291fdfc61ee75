#include "profile/custom/game_files.hpp"
#include "rules/spec/custom_game.hpp"
#include "rules/spec/rule_table.hpp"
#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

using engine::Key;
using testing::AppDriver;

namespace {

void openCustom(AppDriver& game) {
    game.click("Solo");
    game.click("Custom");
}

/// Moves a rule of the tab on show by so many steps.
void changeRule(AppDriver& game, std::string_view title, int steps) {
    const engine::Vec2 place = game.placeOf(title).value();
    game.send(engine::MouseMoved{{static_cast<int>(place.x), static_cast<int>(place.y)}});
    for (int step = 0; step < std::abs(steps); ++step) {
        game.tap({steps < 0 ? Key::Left : Key::Right});
    }
}

} // namespace

TEST_CASE("Every listed rule is on the screen for custom games") {
    AppDriver game;
    openCustom(game);
    constexpr std::array tabs{"Well", "Pieces", "Timing", "Attack", "Goal"};
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        if (rule.group != rules::RuleGroup::Unlisted) {
            game.click(tabs.at(static_cast<int>(rule.group)));
            CHECK(game.shows(rule.title));
        }
    }
}

TEST_CASE("A custom game is saved, played, played again and ranked by itself") {
    AppDriver game;
    openCustom(game);
    changeRule(game, "Width", -4);
    game.click("Save");
    const std::vector<profile::StoredGame> stored = profile::storedGames(game.profile.home()).games;
    REQUIRE(stored.size() == 1);
    CHECK(rules::signatureOf(stored.front().spec) == "modern width=6");

    game.click("Play");
    game.dropUntilGameOver();
    game.tap({Key::Enter, Key::Enter});
    game.dropUntilGameOver();
    game.settleProfile();
    CHECK(game.profile.bestScores(profile::rankingOf(stored.front().spec)).size() == 2);
}

TEST_CASE("Saving over another game of the same name asks first") {
    AppDriver game;
    openCustom(game);
    game.click("Save");
    changeRule(game, "Width", 1);
    game.click("Save");
    game.tap({Key::Enter});
    const std::vector<profile::StoredGame> stored = profile::storedGames(game.profile.home()).games;
    REQUIRE(stored.size() == 2);
    CHECK(stored[0].spec.rules.width + stored[1].spec.rules.width == 21);
}

TEST_CASE("A custom game with a conflict does not begin") {
    AppDriver game;
    openCustom(game);
    game.click("Goal");
    changeRule(game, "Level to reach", 3);
    game.click("Play");
    CHECK(game.screen() == "custom");
    CHECK(game.shows("This game would have a level as its goal"));
}

TEST_CASE("A custom game goes into versus, where the bot refuses a well that it does not know") {
    AppDriver game;
    openCustom(game);
    const int steps = GENERATE(-2, 2);
    changeRule(game, "Width", steps);
    game.click("Versus");
    game.click("The ladder");
    game.tap({Key::Enter});
    CHECK(game.screen() == (steps < 0 ? "match" : "versus"));
    game.wait(100);
    CHECK(game.shows("The bot knows only wells") == (steps > 0));
}

TEST_CASE("The results of a game with a hidden stack say why there is no advice") {
    rules::GameSpec spec = rules::customGameOf(rules::modernRules);
    spec.rules.stack = rules::Visibility::Invisible;
    spec.rules.width = rules::maxWidth;
    AppDriver game({.mode = rules::modes::custom, .customGame = spec});
    game.dropUntilGameOver();
    game.tap({Key::Enter});
    game.waitForLog("results ready");
    CHECK(game.shows("No advice for this game"));
}

TEST_CASE("Of two saved games with one name, Save leaves the other alone") {
    AppDriver game;
    engine::createFolders(game.home / "games");
    const auto textWith = [](int width) {
        return fmt::format("<ninewell-game><name>Twin</name><width>{}</width></ninewell-game>",
                           width);
    };
    const engine::Path older = game.home.write("games/a.xml", textWith(6));
    game.home.write("games/b.xml", textWith(8));
    std::filesystem::last_write_time(older, std::filesystem::last_write_time(older) -
                                                std::chrono::hours(1));
    openCustom(game);
    changeRule(game, "Game", 1);
    REQUIRE(game.shows("a.xml"));
    game.click("Save");
    CHECK(game.home.read("games/b.xml") == textWith(8));

    changeRule(game, "Width", 1);
    game.click("Save");
    CHECK(game.shows("as a.xml"));
    game.click("Replace it");
    CHECK(profile::readGame(older).rules.width == 7);
    CHECK(game.home.read("games/b.xml") == textWith(8));
}
