#pragma once

#include "profile/settings/settings.hpp"

#include <optional>
#include <string>

/// Settings as text, the same in config.xml, in scripts and on the command line.
namespace profile {

/// The key may be in any letter case.
std::optional<Setting> settingNamed(std::string_view key);

struct ParsedSetting {
    /// The value is empty for a wrong or ambiguous text. A number out of range is clamped.
    std::optional<Value> value;
    /// The complaint names the key, the text and what is allowed. It is empty if the text was
    /// right.
    std::string complaint{};
};
ParsedSetting parseSetting(Setting setting, std::string_view text);

/// Writes a value, such as "70", "true", "chip" or "Up, X".
std::string textOf(Setting setting, const Value& value);
/// Describes the allowed values, such as "0 to 100", "true or false" or "rotate, chip, dance,
/// orchestral or trance".
std::string allowedValues(Setting setting);
/// Joins one or more words as "a, b or c".
std::string alternatives(std::span<const std::string_view> words);

} // namespace profile
