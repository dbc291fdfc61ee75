#pragma once

#include "screens/shell/launching.hpp"
#include "view/panels/hints.hpp"

#include <memory>
#include <string>

/// What the screens at the end of a game have in common.
namespace screens {

/// routes::gameOver leads to this screen when a game has more figures than fit in its well.
std::unique_ptr<Screen> makeSummaryScreen(Services& services);

/// Places count from 0.
std::string nameOfPlace(int place);
/// Returns where Esc leads.
Route leavingEnd(const Services& services);
Action playAgain(Services& services);
/// Returns the actions on the replay of the game that has just ended.
Actions endActions(Services& services, const Route& back);
bool asksForAnotherGame(const Services& services, const Event& event);
view::Hints endHintsOf(const Services& services, view::Hints shortcuts);

} // namespace screens
