#include "rules/spec/custom_game.hpp"

#include "rules/spec/conflicts.hpp"
#include "rules/spec/rule_table.hpp"

#include <numeric>
#include <set>

namespace rules {

namespace {

GameSpec unchangedFormOf(const GameSpec& spec) {
    return customGameOf(*ruleSetNamed(spec.rules.name));
}

/// Pieces add blocks by fours, and clears take them away by rows. So the blocks of the start can
/// all go only if their number is a multiple of what those two have in common.
bool canBeEmptied(const GameSpec& spec) {
    const RuleSet& rules = spec.rules;
    if (rules.garbage.riseInterval > 0 || rules.garbage.backfire > 0 || spec.goal.garbageRows > 0 ||
        spec.flags.forgivesTopOut) {
        return true; // Blocks come or go in other ways too.
    }
    const int blocks = (rules.hasResidue ? 3 : 0) + spec.start.handicap * (rules.width - 1);
    return blocks % std::gcd(rules.width, 4) == 0;
}

} // namespace

GameSpec customGameOf(const RuleSet& rules) {
    // Only the modern rules are commonly played at one speed.
    return {.mode = modes::custom,
            .start = {.level = rules.levels.first},
            .rules = rules,
            .flags = {.levelRises = !rules.showsSkills}};
}

const Mode* customModeOf(const GameSpec& spec) {
    const Goal& goal = spec.goal;
    if (spec.flags.contested) {
        return modes::customVersus;
    }
    if (goal == Goal{}) {
        return spec.rules.garbage.riseInterval > 0 ? modeNamed("custom-survival") : modes::custom;
    }
    const bool endsAtGoal = goal.time == 0 || spec.hasDeadline();
    const bool isRace =
        (goal.lines > 0 || goal.garbageRows > 0) && endsAtGoal && !spec.flags.levelRises;
    return isRace ? modeNamed("custom-race") : modes::custom;
}

GameSpec contestedFormOf(GameSpec spec) {
    spec.goal = {};
    spec.flags = {.contested = true};
    spec.start.handicap = 0;
    spec.mode = customModeOf(spec);
    return spec;
}

GameSpec withRuleSet(const GameSpec& spec, const RuleSet& rules) {
    GameSpec unchanged = spec;
    unchanged.rules = *ruleSetNamed(spec.rules.name);
    GameSpec changed = spec;
    changed.rules = rules;
    if (spec.start.level == spec.rules.levels.first) {
        changed.start.level = rules.levels.first;
    }
    for (const RuleInfo& rule : ruleTable()) {
        if (rule.get(spec) != rule.get(unchanged)) {
            rule.set(changed, rule.get(spec));
        }
    }
    return changed;
}

GameSpec rebased(const GameSpec& spec, const RuleSet& rules) {
    GameSpec changed = withRuleSet(spec, rules);
    if (spec.flags.levelRises == unchangedFormOf(spec).flags.levelRises) {
        changed.flags.levelRises = customGameOf(rules).flags.levelRises;
    }
    return changed;
}

std::string_view conflictInCustom(const GameSpec& spec) {
    const RuleSet& rules = spec.rules;
    const Goal& goal = spec.goal;
    if (!spec.hasGravity() && !rules.actions.contains(Action::HardDrop) &&
        rules.lockDelay.length == 0) {
        return conflicts::neverLocks;
    }
    if (goal.clear.perfect && !canBeEmptied(spec)) {
        return conflicts::blocksStay;
    }
    // Only a T makes a full spin, and it is three rows tall at most.
    const bool needsT = goal.clear.spin == Spin::Full ||
                        (goal.clear.spin == Spin::Mini && rules.spins == SpinRule::TCorners);
    if (goal.clear.rows == 4 && needsT) {
        return conflicts::noQuadSpin;
    }
    if (spec.flags.levelRises && goal.level > 0 && goal.level <= spec.start.level) {
        return conflicts::beginsAtGoal;
    }
    return conflictIn(spec);
}

std::string signatureOf(const GameSpec& spec) {
    const GameSpec unchanged = unchangedFormOf(spec);
    // A set puts them in an order that does not depend on the table's.
    std::set<std::string> changes;
    for (const RuleInfo& rule : ruleTable()) {
        const int value = rule.get(spec);
        if (value != rule.get(unchanged)) {
            const std::string text =
                rule.choices.empty() ? std::to_string(value) : std::string(rule.choices.at(value));
            changes.insert(std::string(rule.key) + '=' + text);
        }
    }
    std::string signature(spec.rules.name);
    for (const std::string& change : changes) {
        signature += ' ' + change;
    }
    return signature;
}

} // namespace rules
