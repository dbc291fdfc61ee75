#include "profile/option_text.hpp"

#include "engine/sys/text.hpp"
#include "profile/settings/key_text.hpp"
#include "profile/typed_values.hpp"
#include "rules/rule_set/presets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <stdexcept>

namespace profile {
namespace {

using Kind = rules::Option::Kind;

/// People write "t-corners" as "T corners" too, and "0.5g" as "0,5 G".
std::string plainChoice(std::string_view text) {
    std::string plain = engine::lowerCased(engine::withPlainSpaces(engine::trimmed(text)));
    std::ranges::replace(plain, ',', '.');
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '_'; });
    // A leading hyphen is a minus sign, and stays.
    if (!plain.starts_with('-')) {
        std::erase(plain, '-');
    }
    return plain;
}

std::optional<std::int64_t> typedChoice(const rules::Option& option, std::string_view text) {
    const auto found = std::ranges::find(option.choices, plainChoice(text), plainChoice);
    return found == option.choices.end() ? std::nullopt
                                         : std::optional(found - option.choices.begin());
}

std::optional<std::int64_t> typedNumber(const rules::Option& option, std::string_view text) {
    const std::string lowerCase = engine::lowerCased(engine::trimmed(text));
    std::string_view number = lowerCase;
    if (number.ends_with(option.unit)) {
        number.remove_suffix(option.unit.size());
    }
    const std::optional<std::int64_t> plain = typedInteger(number);
    // In a small range, "1.500" cannot be a number in groups of three.
    return plain || option.max < 1000 ? plain : typedCount(number);
}

std::optional<std::int64_t> unclampedValue(const rules::Option& option, std::string_view text) {
    switch (option.kind) {
    case Kind::Duration: return typedDuration(text, option.max);
    case Kind::Switch: return typedSwitch(text);
    case Kind::Choice: return typedChoice(option, text);
    default: return typedNumber(option, text);
    }
}

std::string complaintAbout(const rules::Option& option, std::string_view text,
                           std::string_view expected) {
    return fmt::format("{} is {}; expected {}", option.key, inQuotes(text), expected);
}

/// This is for a text that is no allowed value, and adds how such a value is written.
std::string expectationOf(const rules::Option& option) {
    std::string allowed = allowedValuesOf(option);
    if (option.kind == Kind::Duration) {
        return fmt::format("a time from {}, such as 250 ms, 0.25 s or 15f", allowed);
    }
    if (option.kind == Kind::Number) {
        return fmt::format("a whole number from {} to {}", option.min, option.max);
    }
    return allowed;
}

} // namespace

Value Parsed::orThrow() const {
    if (!complaint.empty()) {
        throw std::invalid_argument(complaint);
    }
    return value.value();
}

Parsed parseOption(const rules::Option& option, std::string_view text) {
    const std::optional<std::int64_t> typed = unclampedValue(option, text);
    if (!typed) {
        return {std::nullopt, complaintAbout(option, text, expectationOf(option))};
    }
    if (*typed > 0 && *typed < option.leastWithoutUnit && typedInteger(text)) {
        const std::string expected = fmt::format("its unit too, as in {0} s or {0} ms", *typed);
        return {std::nullopt, complaintAbout(option, text, expected)};
    }
    const auto value = std::clamp<std::int64_t>(*typed, option.min, option.max);
    return {static_cast<int>(value),
            value == *typed ? "" : complaintAbout(option, text, expectationOf(option))};
}

Parsed parseSetting(Setting setting, std::string_view text) {
    const SettingInfo& info = infoOf(setting);
    const auto refusal = [&] {
        return Parsed{std::nullopt, complaintAbout(info, text, allowedValuesOf(setting))};
    };
    if (info.kind == Kind::Keys) {
        const std::optional<KeyList> keys = typedKeys(text, info.device, info.command);
        return keys ? Parsed{*keys} : refusal();
    }
    if (info.kind == Kind::Name) {
        const std::string name(engine::trimmed(text));
        return engine::printable(name, info.max) == name ? Parsed{name} : refusal();
    }
    return parseOption(info, text);
}

std::string textOf(const rules::Option& option, const Value& value) {
    switch (option.kind) {
    case Kind::Switch: return std::get<int>(value) != 0 ? "true" : "false";
    case Kind::Choice: return std::string(option.choices.at(std::get<int>(value)));
    case Kind::Name: return std::get<std::string>(value);
    case Kind::Keys: return textOf(std::get<KeyList>(value));
    default: break;
    }
    const int number = std::get<int>(value);
    const bool needsUnit = number > 0 && number < option.leastWithoutUnit;
    return needsUnit ? fmt::format("{} {}", number, option.unit) : std::to_string(number);
}

std::string textOf(Setting setting, const Value& value) {
    return textOf(infoOf(setting), value);
}

std::string allowedValuesOf(const rules::Option& option) {
    switch (option.kind) {
    case Kind::Switch: return "true or false";
    case Kind::Choice: return alternatives(option.choices);
    case Kind::Name: return fmt::format("up to {} characters", option.max);
    default:
        return fmt::format("{} to {}{}{}", option.min, option.max, option.unit.empty() ? "" : " ",
                           option.unit);
    }
}

std::string allowedValuesOf(Setting setting) {
    const SettingInfo& info = infoOf(setting);
    if (info.kind != Kind::Keys) {
        return allowedValuesOf(info);
    }
    return info.device == Device::Pad
               ? "up to four buttons, such as A, LB or StickLeft, or none"
               : "up to four keys, such as X, Space or LeftShift (not Esc, F3 or F11), or none";
}

std::optional<Setting> settingNamed(std::string_view key) {
    const auto table = settingTable();
    const auto info = std::ranges::find(table, engine::lowerCased(key), &SettingInfo::key);
    return info == table.end() ? std::nullopt : std::optional(info->setting);
}

const rules::RuleSet& ruleSetIn(std::string_view text) {
    const rules::RuleSet* const ruleSet =
        rules::ruleSetNamed(engine::lowerCased(engine::trimmed(text)));
    if (ruleSet == nullptr) {
        throw std::invalid_argument(fmt::format("there is no rule set {}; expected {}",
                                                inQuotes(text), alternatives(ruleSetNames())));
    }
    return *ruleSet;
}

std::vector<std::string_view> ruleSetNames() {
    std::vector<std::string_view> names;
    names.reserve(rules::ruleSets.size());
    for (const rules::RuleSet* const ruleSet : rules::ruleSets) {
        names.push_back(ruleSet->name);
    }
    return names;
}

std::string alternatives(std::span<const std::string_view> words) {
    assert(!words.empty());
    if (words.size() == 1) {
        return std::string(words.front());
    }
    return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

} // namespace profile
