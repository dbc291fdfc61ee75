#include "console/commands/commands.hpp"
#include "console/commands/json.hpp"
#include "profile/option_text.hpp"
#include "rules/spec/rule_table.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace console {
namespace {

Json jsonOfRule(const rules::RuleInfo& rule, int value) {
    if (!rule.choices.empty()) {
        return rule.choices.at(value);
    }
    if (rule.kind == rules::Option::Kind::Switch) {
        return value != 0;
    }
    return value;
}

} // namespace

void printRuleSets(Format format) {
    if (format == Format::Json) {
        fmt::print("{}", lineOf({{"rule_sets", profile::ruleSetNames()}}));
    } else {
        fmt::print("{}\n", fmt::join(profile::ruleSetNames(), "\n"));
    }
}

void printRules(std::string_view name, Format format) {
    const rules::RuleSet& ruleSet = profile::ruleSetIn(name);
    // The goal and the flags belong to a mode, so they are shown as all off.
    const rules::GameSpec spec{
        .start = {.level = ruleSet.levels.first}, .rules = ruleSet, .goal = {}, .flags = {}};
    Json values;
    std::string text;
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        values[std::string(rule.key)] = jsonOfRule(rule, rule.get(spec));
        text += fmt::format("{:17} {:11} {}\n", rule.key, profile::textOf(rule, rule.get(spec)),
                            profile::allowedValuesOf(rule));
    }
    const Json json{{"name", spec.rules.name}, {"rules", values}};
    fmt::print("{}", format == Format::Json ? lineOf(json) : text);
}

} // namespace console
