#pragma once

#include "profile/settings/settings.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Settings and rules as text, the same in config.xml, a game's file, a script and a slider.
namespace profile {

/// What a typed text gave.
struct Parsed {
    /// The value is empty for a wrong or ambiguous text. A number out of range is clamped.
    std::optional<Value> value;
    /// This names the key, the text and what is allowed. It is empty if the text was right.
    std::string complaint{};

    /// Throws std::invalid_argument with the complaint, if there is one.
    [[nodiscard]] Value orThrow() const;
};

/// The option's values must be numbers, as those of every rule are.
Parsed parseOption(const rules::Option& option, std::string_view text);
Parsed parseSetting(Setting setting, std::string_view text);

/// Writes a value so that it reads back, such as "70", "true", "chip" or "Up, X".
std::string textOf(const rules::Option& option, const Value& value);
std::string textOf(Setting setting, const Value& value);

/// Describes the allowed values, such as "0 to 500 ms", "true or false" or "low or high".
std::string allowedValuesOf(const rules::Option& option);
std::string allowedValuesOf(Setting setting);

/// The key may be in any letter case.
std::optional<Setting> settingNamed(std::string_view key);

/// Throws std::invalid_argument, saying what was expected.
const rules::RuleSet& ruleSetIn(std::string_view text);
std::vector<std::string_view> ruleSetNames();

/// Joins one or more words as "a, b or c".
std::string alternatives(std::span<const std::string_view> words);

} // namespace profile
