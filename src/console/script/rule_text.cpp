#include "console/script/rule_text.hpp"

#include "engine/sys/text.hpp"
#include "profile/settings/setting_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace console {
namespace {

std::optional<std::int64_t> typedValueOf(std::string_view text, const rules::RuleInfo& rule) {
    if (!rule.choices.empty()) {
        return std::ranges::find(rule.choices, engine::lowerCased(text)) - rule.choices.begin();
    }
    if (rule.isSwitch()) {
        return profile::typedSwitch(engine::lowerCased(text));
    }
    return profile::typedInteger(text);
}

} // namespace

int ruleValueIn(std::string_view text, const rules::RuleInfo& rule) {
    const std::optional<std::int64_t> value = typedValueOf(text, rule);
    if (!value || *value < rule.min || *value > rule.max) {
        throw std::invalid_argument(fmt::format("{} is {}; expected {}", rule.key,
                                                profile::inQuotes(text), allowedValuesOf(rule)));
    }
    return static_cast<int>(*value);
}

std::string textOfRule(const rules::RuleInfo& rule, int value) {
    if (!rule.choices.empty()) {
        return std::string(rule.choices.at(value));
    }
    return rule.isSwitch() ? fmt::to_string(value != 0) : std::to_string(value);
}

std::string allowedValuesOf(const rules::RuleInfo& rule) {
    if (!rule.choices.empty()) {
        return profile::alternatives(rule.choices);
    }
    return rule.isSwitch() ? "true or false" : fmt::format("{} to {}", rule.min, rule.max);
}

std::vector<std::string_view> ruleSetNames() {
    std::vector<std::string_view> names;
    names.reserve(rules::ruleSets.size());
    for (const rules::RuleSet* const ruleSet : rules::ruleSets) {
        names.push_back(ruleSet->name);
    }
    return names;
}

} // namespace console
