#include "profile/settings/setting_text.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/settings/key_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace profile {
namespace {

std::optional<std::int64_t> unclampedValue(const SettingInfo& info, std::string_view text) {
    const std::string lowerCase = engine::lowerCased(engine::trimmed(text));
    std::string_view word = lowerCase;
    switch (info.kind) {
    case SettingKind::Number:
        if (const std::optional<std::int64_t> time = typedFrames(word);
            time && info.range.unit == "ms") {
            return time;
        }
        if (word.ends_with(info.range.unit)) {
            word.remove_suffix(info.range.unit.size());
        }
        return typedInteger(word);
    case SettingKind::Switch: return typedSwitch(word);
    default:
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
    if (info.kind == SettingKind::Binding) {
        const std::optional<KeyList> keys = typedKeys(text, info.device, info.command);
        return keys ? ParsedSetting{*keys} : ParsedSetting{std::nullopt, complaint()};
    }
    const std::optional<std::int64_t> typed = unclampedValue(info, text);
    if (!typed) {
        return {std::nullopt, complaint()};
    }
    const auto value = std::clamp<std::int64_t>(*typed, info.range.min, info.range.max);
    return {static_cast<int>(value), value == *typed ? "" : complaint()};
}

std::string textOf(Setting setting, const Value& value) {
    const SettingInfo& info = infoOf(setting);
    switch (info.kind) {
    case SettingKind::Switch: return std::get<int>(value) != 0 ? "true" : "false";
    case SettingKind::Choice: return std::string(info.choices[std::get<int>(value)]);
    case SettingKind::Binding: return textOf(std::get<KeyList>(value));
    default: return std::to_string(std::get<int>(value));
    }
}

std::string allowedValues(Setting setting) {
    const SettingInfo& info = infoOf(setting);
    switch (info.kind) {
    case SettingKind::Switch: return "true or false";
    case SettingKind::Choice: return alternatives(info.choices);
    case SettingKind::Binding:
        return info.device == Device::Pad
                   ? "up to four buttons, such as A, LB or StickLeft, or none"
                   : "up to four keys, such as X, Space or LeftShift (not Esc, F3 or F11), or none";
    default: return fmt::format("{} to {}", info.range.min, info.range.max);
    }
}

std::string alternatives(std::span<const std::string_view> words) {
    assert(!words.empty());
    if (words.size() == 1) {
        return std::string(words.front());
    }
    return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

} // namespace profile
