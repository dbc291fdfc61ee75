#pragma once

#include "screens/context.hpp"

#include <string>

namespace screens {

/// What to show on a key cap: an arrow, or what the player's own keyboard has on that key.
std::string capOf(const Context& context, Key key);
/// The first key of a command on the device in use; empty if it has none.
std::string capOf(const Context& context, profile::Command command);
/// The keys that menus always have.
std::string confirmCap(const Context& context);
std::string backCap(const Context& context);

/// The command of a fresh key press, unless menus need that key for themselves.
std::optional<profile::Command> commandInMenu(const Context& context, const Event& event);

} // namespace screens
