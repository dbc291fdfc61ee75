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
    spec.version = 2; // Under that version, garbage waits for a lock even without gravity.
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
    CHECK(conflictInCustom(customWith({{"start_level", 0}, {"rising_garbage", 500}})).empty());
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

TEST_CASE("Every goal that is missed within its time is lost, and one that is reached is won") {
    const auto [key, value] = GENERATE(table<const char*, int>({{"lines", 4},
                                                                {"garbage_rows", 9},
                                                                {"goal_level", 9},
                                                                {"goal_rows", 4},
                                                                {"goal_spin", 2},
                                                                {"goal_perfect", 1}}));
    CAPTURE(key);
    GameSpec spec = customWith({{key, value}, {"time", 3000}, {"level_rises", 1}});
    Table missed(spec);
    missed.wait(4000);
    CHECK(missed.game.ending() == Ending::OutOfTime);
    CHECK(missed.game.state() == State::Lost);
    CHECK(missed.game.time() == 3000);

    spec.version = 2;
    Table stored(spec);
    stored.wait(4000);
    CHECK(stored.game.state() == State::Won);

    Table reached(customWith({{key, value}, {"time", 3000}, {"level_rises", 1}, {"lines", 4}}));
    reached.clearRows(4);
    CHECK(reached.game.ending() == Ending::GoalReached);
}

TEST_CASE("Lines within a time are a race, and a goal that is there at once or never is refused") {
    CHECK(customWith({{"lines", 10}, {"time", 3000}}).mode->isRace());
    CHECK(
        conflictInCustom(customWith({{"level_rises", 1}, {"start_level", 5}, {"goal_level", 5}})) ==
        conflicts::beginsAtGoal);
    CHECK(conflictInCustom(customWith({{"goal_perfect", 1}, {"handicap", 3}})) ==
          conflicts::blocksStay);
    CHECK(conflictInCustom(customWith({{"goal_perfect", 1}, {"handicap", 2}})).empty());
    CHECK(conflictInCustom(customWith({{"goal_rows", 4}, {"goal_spin", 2}}, leagueRules)) ==
          conflicts::noQuadSpin);
}

TEST_CASE("Without gravity, garbage rises on time, lifts the piece, and ends an idle game") {
    const RuleSet* const rules = GENERATE(from_range(ruleSets));
    CAPTURE(rules->name);
    Table table(
        customWith({{"gravity", 1}, {"rising_garbage", 4000}, {"lock_delay", 5000}}, *rules));
    table.wait(4000 + rules->garbage.delay - 1);
    CHECK(table.game.well().stackHeight() == 0);
    table.wait(1);
    CHECK(table.game.well().stackHeight() == 1);
    for (int second = 0; second < 200 && !table.game.isOver(); ++second) {
        table.wait(1000);
        const std::optional<Piece> piece = table.game.piece();
        // Only Retro lets a new piece overlap the stack.
        CHECK((!piece || table.game.well().fits(*piece) || rules == &retroRules));
    }
    CHECK(table.game.state() == State::Lost);
}

TEST_CASE("Without gravity, an opponent's garbage waits ten seconds for a lock and no longer") {
    Table table(contestedFormOf(customWith({{"gravity", 1}})));
    table.game.receiveGarbage(3, table.events);
    table.wait(10'499);
    CHECK(table.game.well().stackHeight() == 0);
    table.wait(1);
    CHECK(table.game.well().stackHeight() == 3);
}

TEST_CASE("Retro's score counts on past 999,999, except in a game that was stored before") {
    const auto [version, score] = GENERATE(table<int, Points>({{2, 999'999}, {3, 1'228'800}}));
    GameSpec spec = customWith(
        {{"start_level", 255}, {"level_rises", 0}, {"gravity", 1}, {"hard_drop", 1}}, retroRules);
    spec.version = version;
    Table table(spec);
    for (int quad = 0; quad < 4; ++quad) {
        table.clearRows(4);
        table.wait(1000);
    }
    CHECK(table.game.lines() == 16);
    CHECK(table.game.score() == score);
}

TEST_CASE("messy garbage moves its hole as often as it is asked to") {
    const int messiness = GENERATE(0, 50, 100);
    int moves = 0;
    for (Time time = 0; time < 100; ++time) {
        GarbageQueue queue;
        queue.add(8, time, time, standardWidth);
        Well well(standardWidth);
        queue.raise(well, time, messiness);
        for (int y = 1; y < 8; ++y) {
            moves += well.rows()[y] == well.rows()[y - 1] ? 0 : 1;
        }
    }
    CHECK(std::abs(moves - 7 * messiness) <= (messiness == 50 ? 50 : 0));
}

TEST_CASE("with backfire, a player's own attack comes back") {
    const int share = GENERATE(0, 50, 200);
    Game game(customWith({{"backfire", share}}));
    Well well(standardWidth);
    for (const int x : {0, 1, 2, 7, 8, 9}) {
        well.set({x, 0}, Block::Garbage);
    }
    game.replaceStack(well);
    game.respawnAs(PieceKind::I);
    Events events;
    game.apply({0, Action::HardDrop}, events);
    REQUIRE(game.lastLock().value().sent == 10);
    CHECK(game.garbageQueue().rows() == share / 10);
}
