#include "profile/setting_text.hpp"

#include "engine/sys/text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace profile {
namespace {

std::optional<std::int64_t> unclampedValue(const SettingInfo& info, std::string_view text) {
    const std::string lowerCase = engine::lowerCased(engine::trimmed(text));
    std::string_view word = lowerCase;
    switch (info.kind) {
    case SettingKind::Number:
        word.remove_suffix(word.ends_with(info.range.unit) ? info.range.unit.size() : 0);
        return typedInteger(word);
    case SettingKind::Switch: return typedSwitch(word);
    case SettingKind::Choice:
        if (const auto found = std::ranges::find(info.choices, word); found != info.choices.end()) {
            return found - info.choices.begin();
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Setting> settingNamed(std::string_view key) {
    const auto table = settingTable();
    const auto info = std::ranges::find(table, engine::lowerCased(key), &SettingInfo::key);
    return info == table.end() ? std::nullopt : std::optional(info->setting);
}

ParsedSetting parseSetting(Setting setting, std::string_view text) {
    const SettingInfo& info = infoOf(setting);
    const auto complaint = [&] {
        return fmt::format("{} is {}; expected {}{}", info.key, inQuotes(text),
                           info.kind == SettingKind::Number ? "a whole number from " : "",
                           allowedValues(setting));
    };
    const std::optional<std::int64_t> typed = unclampedValue(info, text);
    if (!typed) {
        return {std::nullopt, complaint()};
    }
    const auto value = std::clamp<std::int64_t>(*typed, info.range.min, info.range.max);
    return {static_cast<int>(value), value == *typed ? "" : complaint()};
}

std::string textOf(Setting setting, int value) {
    const SettingInfo& info = infoOf(setting);
    switch (info.kind) {
    case SettingKind::Switch: return value != 0 ? "true" : "false";
    case SettingKind::Choice: return std::string(info.choices[value]);
    default: return std::to_string(value);
    }
}

std::string allowedValues(Setting setting) {
    const SettingInfo& info = infoOf(setting);
    switch (info.kind) {
    case SettingKind::Switch: return "true or false";
    case SettingKind::Choice: return alternatives(info.choices);
    default: return fmt::format("{} to {}", info.range.min, info.range.max);
    }
}

std::string alternatives(std::span<const std::string_view> words) {
    if (words.size() == 1) {
        return std::string(words.front());
    }
    return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

} // namespace profile
