#pragma once

#include "rules/rule_set/rule_set.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace rules {

/// Replays store these numbers, so both groups only ever grow at their ends.
enum class Mode : std::uint8_t {
    Classic,
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Versus = 64,
    ClassicVersus
};

/// What wins a game. With all at 0, nothing does.
struct Goal {
    int lines = 0;
    Time time = 0;
    int garbageRows = 0;
};

enum class RankedBy : std::uint8_t { Score, Duration, Nothing };

struct ModeInfo {
    Mode mode;
    /// On the command line, in scripts, in JSON and in config.xml.
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    RuleSet rules;
    Goal goal{};
    RankedBy rankedBy = RankedBy::Score;
    bool levelRises = false;
    /// Topping out empties the well, and moves can be undone.
    bool forgiving = false;
    /// Garbage can arrive, and a long game is hurried to its end.
    bool contested = false;
};

/// Those that are played alone, in the order of Mode.
inline constexpr std::array modes{
    ModeInfo{.mode = Mode::Classic,
             .name = "classic",
             .title = "Classic",
             .summary = "Nine columns, one way to turn, four speeds.",
             .rules = classicRules,
             .levelRises = true},
    ModeInfo{.mode = Mode::Marathon,
             .name = "marathon",
             .title = "Marathon",
             .summary = "Clear 150 lines as the pace picks up.",
             .rules = modernRules,
             .goal = {.lines = 150},
             .levelRises = true},
    ModeInfo{.mode = Mode::Sprint,
             .name = "sprint",
             .title = "Sprint",
             .summary = "Clear 40 lines as fast as you can.",
             .rules = modernRules,
             .goal = {.lines = 40},
             .rankedBy = RankedBy::Duration},
    ModeInfo{.mode = Mode::Ultra,
             .name = "ultra",
             .title = "Ultra",
             .summary = "Score all you can in two minutes.",
             .rules = modernRules,
             .goal = {.time = 120'000}},
    ModeInfo{.mode = Mode::Dig,
             .name = "dig",
             .title = "Dig",
             .summary = "Race down through 18 rows of garbage.",
             .rules = modernRules,
             .goal = {.garbageRows = 18},
             .rankedBy = RankedBy::Duration},
    ModeInfo{.mode = Mode::Zen,
             .name = "zen",
             .title = "Zen",
             .summary = "Practise at your own pace, with undo.",
             .rules = modernRules,
             .rankedBy = RankedBy::Nothing,
             .forgiving = true},
};

inline constexpr std::array matchModes{
    ModeInfo{.mode = Mode::Versus,
             .name = "versus",
             .title = "Versus",
             .summary = "Send garbage with clears, spins and combos.",
             .rules = modernRules,
             .rankedBy = RankedBy::Nothing,
             .contested = true},
    ModeInfo{.mode = Mode::ClassicVersus,
             .name = "classic-versus",
             .title = "Classic versus",
             .summary = "Send garbage by clearing two rows or more.",
             .rules = classicRules,
             .rankedBy = RankedBy::Nothing,
             .contested = true},
};

constexpr bool exists(Mode mode) {
    return mode <= modes.back().mode || (mode >= Mode::Versus && mode <= matchModes.back().mode);
}

constexpr const ModeInfo& infoOf(Mode mode) {
    const auto number = static_cast<std::size_t>(mode);
    return mode < Mode::Versus ? modes[number]
                               : matchModes[number - static_cast<std::size_t>(Mode::Versus)];
}

} // namespace rules
