#include "profile/custom/rule_text.hpp"

#include "engine/sys/text.hpp"
#include "profile/settings/setting_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace profile {
namespace {

std::optional<std::int64_t> typedValueOf(std::string_view text, const rules::RuleInfo& rule) {
    if (!rule.choices.empty()) {
        return std::ranges::find(rule.choices, engine::lowerCased(engine::trimmed(text))) -
               rule.choices.begin();
    }
    if (rule.isSwitch()) {
        return typedSwitch(engine::lowerCased(text));
    }
    return rule.isTime ? typedDuration(text) : typedCount(text);
}

} // namespace

int ruleValueIn(std::string_view text, const rules::RuleInfo& rule) {
    const std::optional<std::int64_t> value = typedValueOf(text, rule);
    if (!value || *value < rule.min || *value > rule.max) {
        throw std::invalid_argument(
            fmt::format("{} is {}; expected {}", rule.key, inQuotes(text), allowedValuesOf(rule)));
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
        return alternatives(rule.choices);
    }
    if (rule.isSwitch()) {
        return "true or false";
    }
    return fmt::format("{} to {}{}", rule.min, rule.max, rule.isTime ? " ms" : "");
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

} // namespace profile
