#pragma once

#include "rules/spec/rule_table.hpp"

#include <string>

/// The values of rules as people type and read them.
namespace profile {

/// These two throw std::invalid_argument, saying what was expected.
const rules::RuleSet& ruleSetIn(std::string_view text);
int ruleValueIn(std::string_view text, const rules::RuleInfo& rule);
std::string textOfRule(const rules::RuleInfo& rule, int value);
std::string allowedValuesOf(const rules::RuleInfo& rule);

std::vector<std::string_view> ruleSetNames();

} // namespace profile
