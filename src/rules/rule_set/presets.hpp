#pragma once

#include "rules/rule_set/randomisers.hpp"
#include "rules/rule_set/rotation_systems/ars.hpp"
#include "rules/rule_set/rotation_systems/in_place.hpp"
#include "rules/rule_set/rotation_systems/retro.hpp"
#include "rules/rule_set/rotation_systems/srs.hpp"
#include "rules/rule_set/rule_set.hpp"

/// Replays name these rule sets, so one that has been released never changes.
namespace rules {

inline constexpr RuleSet classicRules{
    .name = "classic",
    .width = 9,
    .spawnRow = 18,
    .actions = ActionSet(Action::Left, Action::Right, Action::SoftDrop, Action::HardDrop,
                         Action::Clockwise),
    .rotation = &inPlaceRotation,
    .randomiser = &uniformRandomiser,
    .previews = 1,
    .levels = {.count = 4, .gravity = {1'000'000, 500'000, 300'000, 100'000}, .pointsEach = 10'000},
    .fixedSoftDrop = 25,
    .scoring = {.clears = {{{0, 150, 600, 1350, 2400}}}, .perPiece = 15},
    .attack = {{{0, 0, 1, 2, 4}}},
};

inline constexpr RuleSet modernRules{
    .name = "modern",
    .width = 10,
    .spawnRow = 20,
    .fallsOnSpawn = true,
    .actions = ActionSet(Action::Left, Action::Right, Action::SoftDrop, Action::HardDrop,
                         Action::Clockwise, Action::Anticlockwise, Action::HalfTurn, Action::Hold),
    .rotation = &superRotation,
    .randomiser = &bagRandomiser,
    .previews = maxPreviews,
    .spins = SpinRule::TCorners,
    .levels = {.count = maxLevel,
               .gravity = {1'000'000, 793'000, 617'796, 472'729, 355'197, 262'004, 189'677,
                           134'735,   93'882,  64'152,  42'976,  28'218,  18'153,  11'439,
                           7059,      4264,    2520,    1457,    824,     455},
               .linesEach = 10},
    .lockDelay = {.length = 500, .resets = 15},
    .scoring = {.clears = {{{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}}},
                .perSoftRow = 1,
                .perHardRow = 2,
                .timesLevel = true,
                .hasBonuses = true},
    .attack = {{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}}},
    .showsSkills = true,
};

inline constexpr RuleSet leagueRules = [] {
    RuleSet rules = modernRules;
    rules.name = "league";
    rules.spawnRow = 21;
    rules.fallsOnSpawn = false;
    rules.rotation = &symmetricRotation;
    rules.randomiser = &lehmerBagRandomiser;
    rules.spins = SpinRule::AllMini;
    rules.levels.gravity.front() = 833'333;
    rules.scoring.clears = {
        {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}}};
    rules.attack = {{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 10}, {0, 2, 4, 6, 10}}};
    rules.attackRule = AttackRule::Multiplied;
    rules.garbage = {.delay = 333, .openerPieces = 14};
    rules.locksOut = false;
    return rules;
}();

extern const FrameRules retroFrames;
inline constexpr RuleSet retroRules{
    .name = "retro",
    .width = 10,
    .spawnRow = 18,
    .actions = ActionSet(Action::Left, Action::Right, Action::SoftDrop, Action::Clockwise,
                         Action::Anticlockwise),
    .rotation = &retroRotation,
    .randomiser = &rerollRandomiser,
    .previews = 1,
    .frames = &retroFrames,
    .levels = {.count = 255, .gravity = {}, .linesEach = 10, .first = 0},
    // This is the three frames that the first row of a soft drop takes.
    .fixedSoftDrop = 50,
    .scoring = {.clears = {{{0, 40, 100, 300, 1200}}}, .timesLevel = true},
    .attack = classicRules.attack,
};

extern const FrameRules masterFrames;
inline constexpr RuleSet masterRules{
    .name = "master",
    .width = 10,
    .spawnRow = 18,
    .actions = retroRules.actions,
    .rotation = &arcadeRotation,
    .randomiser = &historyRandomiser,
    .previews = 1,
    .frames = &masterFrames,
    .levels = {.count = 999, .gravity = {}, .first = 0},
    // These times are 41, 30 and 30 frames, and the soft drop's is one.
    .delays = {.clear = 683, .entry = 500},
    .lockDelay = {.length = 500},
    .fixedSoftDrop = 16,
    .scoring = {},
    .attack = classicRules.attack,
};

inline constexpr std::array ruleSets{&classicRules, &modernRules, &leagueRules, &retroRules,
                                     &masterRules};

/// The result is null if no rule set has that name.
constexpr const RuleSet* ruleSetNamed(std::string_view name) {
    for (const RuleSet* const ruleSet : ruleSets) {
        if (ruleSet->name == name) {
            return ruleSet;
        }
    }
    return nullptr;
}

// Two modes change a part of the modern rules.

inline constexpr RuleSet survivalRules = [] {
    RuleSet rules = modernRules;
    rules.garbage.riseInterval = 4000;
    return rules;
}();

inline constexpr RuleSet comboRules = [] {
    RuleSet rules = modernRules;
    rules.width = 4;
    rules.hasResidue = true;
    return rules;
}();

} // namespace rules
