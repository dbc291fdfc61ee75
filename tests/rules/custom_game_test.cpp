#include "rules/spec/conflicts.hpp"
#include "rules/spec/custom_game.hpp"
#include "rules/spec/rule_table.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <map>

using namespace rules;
using namespace testing;

namespace {

GameSpec customWith(const std::map<std::string_view, int>& changes,
                    const RuleSet& rules = modernRules) {
    GameSpec spec = customGameOf(rules);
    for (const auto& [key, value] : changes) {
        ruleNamed(key)->set(spec, value);
    }
    spec.mode = customModeOf(spec);
    return spec;
}

} // namespace

TEST_CASE("Survival's garbage comes every four seconds, and grows each minute") {
    GameSpec spec = gameOf(modeNamed("survival"), 1);
    spec.start.level = 0;
    Table table(spec);
    table.wait(59'999);
    CHECK(table.game.garbageQueue().rows() == 14);
    table.wait(1);
    CHECK(table.game.garbageQueue().rows() == 16);
    table.wait(spec.rules.garbage.delay);
    table.tap(Action::HardDrop);
    CHECK(std::ranges::count_if(table.game.well().rows(), holdsGarbage) == 8);
}

TEST_CASE("Combo begins four columns wide on three blocks, whatever rule set it is given") {
    const GameSpec spec = gameOf(modes::combo, 1);
    CHECK(Table(spec).board(2) == Board{"....", "JJJ."});
    const GameSpec retro = withRuleSet(spec, retroRules);
    CHECK(Table(retro).board(2) == Board{"....", "JJJ."});
    CHECK(retro.start.level == 0);
}

TEST_CASE("A well of twelve columns clears only rows of twelve") {
    Table table(PieceKind::O, {"..........@@", "##########@@"}, customWith({{"width", 12}}));
    table.tap(Action::HardDrop);
    CHECK(table.board(2) == Board{"............", "..........OO"});
}

TEST_CASE("A fixed gravity replaces that of the levels, under either kind of timing") {
    const RuleInfo& gravity = *ruleNamed("gravity");
    const auto halfG =
        static_cast<int>(std::ranges::find(gravity.choices, "0.5g") - gravity.choices.begin());
    Table table(customWith({{"gravity", halfG}}, *ruleSetNamed(GENERATE("modern", "master"))));
    const int start = table.row();
    table.wait(340);
    CHECK(start - table.row() == 10);
}

TEST_CASE("A fading stack returns with each clear, and a hidden one has no ghost until the end") {
    Table table(customWith({{"stack", static_cast<int>(Visibility::Fading)}}));
    table.wait(4000);
    CHECK(table.game.stackVisibility() == 50);
    table.wait(4000);
    CHECK(!table.game.allowsGhost());
    table.clearRows(1);
    CHECK(table.game.stackVisibility() == 100);

    Table blind(customWith({{"stack", static_cast<int>(Visibility::Invisible)}}));
    CHECK(blind.game.stackVisibility() == 0);
    blind.game.resign(blind.events);
    CHECK(blind.game.stackVisibility() == 100);
}

TEST_CASE("A custom game is ranked by what its goal asks for") {
    CHECK(customWith({}).mode->rankedBy == RankedBy::Score);
    CHECK(customWith({{"lines", 25}}).mode->isRace());
    CHECK(customWith({{"lines", 25}}, retroRules).mode->rankedBy == RankedBy::Score);
    CHECK(customWith({{"rising_garbage", 2000}}).mode->rankedBy == RankedBy::Endurance);
    CHECK(isStandard(customWith({{"width", 6}})));
    CHECK(!isStandard(customWith({{"undo", 1}})));
}

TEST_CASE("Rules that cannot go together are refused with their cause") {
    CHECK(conflictInCustom(customWith({{"start_level", 21}})) == conflicts::noSuchStart);
    CHECK(conflictInCustom(customWith({{"goal_level", 5}})) == conflicts::levelsStandStill);
    CHECK(conflictInCustom(customWith({{"goal_level", 5}}, classicRules)) ==
          conflicts::noSuchGoalLevel);
    CHECK(conflictInCustom(customWith({{"goal_spin", 2}}, classicRules)) == conflicts::noSpins);
    CHECK(conflictInCustom(customWith({{"start_level", 0}, {"rising_garbage", 500}})) == "");
    CHECK(conflictInCustom(customWith({{"start_level", 0}, {"hard_drop", 0}, {"lock_delay", 0}})) ==
          conflicts::neverLocks);
    CHECK(conflictInCustom(customWith({{"residue", 1}, {"goal_perfect", 1}})) ==
          conflicts::blocksStay);
    CHECK(conflictInCustom(customWith({{"goal_rows", 4}, {"goal_spin", 1}})) ==
          conflicts::noQuadSpin);
    CHECK(conflictInCustom(customWith({{"start_level", 500}}, masterRules)).empty());
}

TEST_CASE("A game's signature, which its stored scores depend on, names only what differs") {
    CHECK(signatureOf(customWith({{"width", 6}, {"hold", 0}, {"stack", 1}, {"previews", 5}})) ==
          "modern hold=0 stack=fading width=6");
}
