#pragma once

#include "engine/ui/form.hpp"
#include "rules/spec/rule_table.hpp"

#include <string>

namespace screens {

/// Adds the widget that suits a rule of the table, with the rule's key as its id. `spec` decides
/// how far a slider reaches.
void addRuleWidget(engine::Form& form, const rules::RuleInfo& rule, const rules::GameSpec& spec,
                   engine::Rect bounds, const engine::BoundValue& value);

/// Returns the name of a choice or of a rule set, as a screen shows it.
std::string titleOfChoice(std::string_view name);

} // namespace screens
