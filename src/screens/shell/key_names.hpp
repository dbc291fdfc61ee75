#pragma once

#include "screens/shell/services.hpp"

#include <string>

namespace screens {

bool isArrow(Key key);
/// Returns 1 for Up, -1 for Down, and otherwise 0.
int riseOf(Key key);

/// Returns what a key cap shows: an arrow, or what the player's own keyboard has on that key.
std::string capOf(const Services& services, Key key);
/// A shortcut goes by its letter, wherever the layout puts that.
std::string shortcutCapOf(Key key);
/// Returns the cap of a command's first key on the device in use, or nothing if it has none.
std::string capOf(const Services& services, profile::Command command);
/// Menus always have these two keys.
std::string confirmCap(const Services& services);
std::string backCap(const Services& services);

/// Play goes by the physical key. Only a key that the player has made into Esc, and has not bound
/// to anything, counts as Esc here too.
Key playKeyOf(const Services& services, const engine::KeyDown& down);
/// Returns the command of a fresh key press, unless menus need that key for themselves.
std::optional<profile::Command> commandInMenu(const Services& services, const Event& event);

} // namespace screens
