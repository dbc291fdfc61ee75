#pragma once

#include "engine/ui/form.hpp"
#include "rules/spec/option.hpp"

#include <string>
#include <string_view>

namespace screens {

/// Adds the widget that suits a setting or a rule, with its key as the id. Its values must be
/// numbers.
void addOptionWidget(engine::Form& form, const rules::Option& option, engine::Rect bounds,
                     const engine::BoundValue& value);

/// Returns the option's description and, where it helps, a word on typing a value.
std::string captionOf(const rules::Option& option, bool hasKeyboard);

/// Returns the name of a choice or of a rule set, as a screen shows it.
std::string titleOfChoice(std::string_view name);

} // namespace screens
