#pragma once

#include "rules/spec/game_spec.hpp"
#include "rules/spec/option.hpp"

#include <span>
#include <string_view>

namespace rules {

/// The screen for custom games has a tab for each group but the last.
enum class RuleGroup : std::uint8_t { Well, Pieces, Timing, Attack, Goal, Unlisted };

/// One rule that may differ from its mode's.
struct RuleInfo : Option {
    int (*get)(const GameSpec& spec) = nullptr;
    /// The value must be from `min` to `max`.
    void (*set)(GameSpec& spec, int value) = nullptr;
    RuleGroup group = RuleGroup::Unlisted;
    /// Whether the value is a level, which the rule set limits further.
    bool isLevel = false;
};

/// The one declaration of every rule that may be changed.
std::span<const RuleInfo> ruleTable();
/// The result is null if no rule has that key.
const RuleInfo* ruleNamed(std::string_view key);

std::span<const RotationSystem* const> rotationSystems();

} // namespace rules
