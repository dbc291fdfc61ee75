#include "console/commands/commands.hpp"
#include "console/script/rule_text.hpp"
#include "engine/sys/text.hpp"
#include "profile/settings/setting_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace console {
namespace {

nlohmann::ordered_json jsonOfRule(const rules::RuleInfo& rule, int value) {
    if (!rule.choices.empty()) {
        return rule.choices.at(value);
    }
    if (rule.isSwitch()) {
        return value != 0;
    }
    return value;
}

} // namespace

void printRuleSets(Format format) {
    if (format == Format::Json) {
        fmt::print("{}\n", nlohmann::json{{"rule_sets", ruleSetNames()}}.dump());
    } else {
        fmt::print("{}\n", fmt::join(ruleSetNames(), "\n"));
    }
}

void printRules(std::string_view name, Format format) {
    const auto* const ruleSet =
        std::ranges::find(rules::ruleSets, engine::lowerCased(name), &rules::RuleSet::name);
    if (ruleSet == rules::ruleSets.end()) {
        throw std::runtime_error(fmt::format("there is no rule set {}; expected {}",
                                             profile::inQuotes(name),
                                             profile::alternatives(ruleSetNames())));
    }
    // The goal and the flags belong to a mode, so they are shown as all off.
    const rules::GameSpec spec{.rules = **ruleSet, .goal = {}, .flags = {}};
    nlohmann::ordered_json values;
    std::string text;
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        values[std::string(rule.key)] = jsonOfRule(rule, rule.get(spec));
        text += fmt::format("{:17} {:11} {}\n", rule.key, textOfRule(rule, rule.get(spec)),
                            allowedValuesOf(rule));
    }
    const nlohmann::ordered_json json{{"name", spec.rules.name}, {"rules", values}};
    fmt::print("{}", format == Format::Json ? json.dump() + '\n' : text);
}

} // namespace console
