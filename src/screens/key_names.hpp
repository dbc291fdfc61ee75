#pragma once

#include "engine/core/window.hpp"
#include "rules/input.hpp"

#include <string>

namespace screens {

/// What to show on a key cap: an arrow, or what the player's own keyboard has on that key.
std::string capOf(const engine::Window& window, engine::Key key);
/// The same for the first key of an action.
std::string capOf(const engine::Window& window, rules::Action action);

} // namespace screens
