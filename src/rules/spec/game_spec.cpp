#include "rules/spec/game_spec.hpp"

namespace rules {

bool isStandard(const GameSpec& spec) {
    const Mode& mode = *spec.mode;
    const Start& start = spec.start;
    const bool hasModesGoal = spec.goal == mode.goal || (mode.mayBeEndless && spec.isEndless());
    const bool hasOfferedStart =
        start.level >= mode.lowestLevel && start.level <= mode.highestLevel &&
        (start.handicap == 0 || mode.flags.contested) &&
        (!start.position || mode.flags.allowsPositions) && start.queue.empty();
    return spec.rules == *mode.rules && spec.flags == mode.flags && hasModesGoal && hasOfferedStart;
}

std::string_view conflictIn(const GameSpec& spec) {
    if (spec.start.level > spec.rules.levels.count) {
        return "a starting level that its rules do not have";
    }
    if (spec.start.position && spec.start.position->well.width() != spec.rules.width) {
        return "a position that is not as wide as its well";
    }
    return "";
}

} // namespace rules
