#pragma once

#include "rules/spec/game_spec.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace rules {

/// The screen for custom games has a tab for each group but the last.
enum class RuleGroup : std::uint8_t { Well, Pieces, Timing, Attack, Goal, Unlisted };

/// How a rule is put to a player.
struct RuleWords {
    RuleGroup group = RuleGroup::Unlisted;
    std::string_view title{};
    std::string_view description{};
};

/// One rule that may differ from its mode's. Its value is a number, 0 or 1 for a switch, or the
/// index of a choice.
struct RuleInfo {
    /// Replays store this key, and the name of a choice rather than its index.
    std::string_view key;
    int min;
    int max;
    int (*get)(const GameSpec& spec);
    /// The value must be from `min` to `max`.
    void (*set)(GameSpec& spec, int value);
    /// This is empty unless the rule is a choice.
    std::vector<std::string_view> choices{};
    RuleWords words{};
    /// Whether the value is in milliseconds.
    bool isTime = false;
    /// Whether the value is a level, which the rule set limits further.
    bool isLevel = false;
    /// One key press on the screen changes a number by this much.
    int step = 1;

    [[nodiscard]] bool isSwitch() const { return choices.empty() && min == 0 && max == 1; }
};

/// The one declaration of every rule that may be changed.
std::span<const RuleInfo> ruleTable();
/// The result is null if no rule has that key.
const RuleInfo* ruleNamed(std::string_view key);

std::span<const RotationSystem* const> rotationSystems();

} // namespace rules
