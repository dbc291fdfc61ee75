#pragma once

#include "screens/shell/launching.hpp"
#include "view/panels/hints.hpp"

/// What the end screens have in common.
namespace screens {

std::string nameOfPlace(int place);
/// Where Esc leads.
Next leavingEnd(const Context& context);
Action playAgain(Context& context);
/// For the game that has just ended.
Actions endActions(Context& context, Next back);
bool asksForAnotherGame(const Context& context, const Event& event);
view::Hints endHintsOf(const Context& context, view::Hints shortcuts);

} // namespace screens
