#pragma once

#include "screens/context.hpp"
#include "view/hints.hpp"

/// What both kinds of end screen say and do.
namespace screens {

std::string_view reasonForEnd(const rules::Game& game);
/// "Best score!" or "Third place".
std::string_view nameOfPlace(int place);
/// Where Esc leads: a score that has a place is stored first.
Next leavingEnd(const Context& context);
/// The restart key starts another game, unless it might be part of a name.
bool asksForAnotherGame(const Context& context, const Event& event);
view::Hints endHintsOf(const Context& context);

} // namespace screens
