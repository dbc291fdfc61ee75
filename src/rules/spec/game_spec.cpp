#include "rules/spec/game_spec.hpp"

#include "rules/spec/conflicts.hpp"
#include "rules/spec/custom_game.hpp"

namespace rules {

namespace {

/// A goal that no player could reach is a mistake in the rules.
std::string_view conflictInGoal(const GameSpec& spec) {
    const Goal& goal = spec.goal;
    if (goal.level > 0 && !spec.flags.levelRises) {
        return conflicts::levelsStandStill;
    }
    if (goal.level > spec.rules.levels.count) {
        return conflicts::noSuchGoalLevel;
    }
    if (goal.clear.spin != Spin::None && spec.rules.spins == SpinRule::None) {
        return conflicts::noSpins;
    }
    return "";
}

} // namespace

bool isStandard(const GameSpec& spec) {
    const Mode& mode = *spec.mode;
    const Start& start = spec.start;
    if (start.resumption) {
        return false;
    }
    if (mode.isCustom) {
        const bool isPractice =
            spec.flags.allowsUndo || spec.flags.forgivesTopOut || spec.flags.allowsPositions;
        return !isPractice && !start.position && start.queue.empty() &&
               spec.mode == customModeOf(spec);
    }
    const bool hasModesGoal = spec.goal == mode.goal || (mode.mayBeEndless() && spec.isEndless());
    const bool hasOfferedStart =
        start.level >= mode.lowestLevel && start.level <= mode.highestLevel &&
        (start.handicap == 0 || mode.flags.contested) &&
        (!start.position || mode.flags.allowsPositions) && start.queue.empty();
    return spec.rules == *mode.rules && spec.flags == mode.flags && hasModesGoal && hasOfferedStart;
}

std::string_view conflictIn(const GameSpec& spec) {
    if (spec.start.level > spec.rules.levels.count) {
        return conflicts::noSuchStart;
    }
    const auto hasWrongWidth = [&spec](const std::optional<Position>& position) {
        return position && position->well.width() != spec.rules.width;
    };
    if (hasWrongWidth(spec.start.position) ||
        (spec.start.resumption && hasWrongWidth(spec.start.resumption->opponent))) {
        return conflicts::wrongWidth;
    }
    return conflictInGoal(spec);
}

} // namespace rules
