#pragma once

#include "screens/shell/context.hpp"

#include <string>

namespace screens {

/// What to show on a key cap: an arrow, or what the player's own keyboard has on that key.
std::string capOf(const Context& context, Key key);
/// A shortcut goes by its letter, wherever the layout puts that.
std::string shortcutCapOf(Key key);
/// The first key of a command on the device in use; empty if it has none.
std::string capOf(const Context& context, profile::Command command);
/// The keys that menus always have.
std::string confirmCap(const Context& context);
std::string backCap(const Context& context);

/// Play goes by the physical key. Only a key that the player has made into Esc, and has not bound
/// to anything, counts as Esc here too.
Key playKeyOf(const Context& context, const engine::KeyDown& down);
/// The command of a fresh key press, unless menus need that key for themselves.
std::optional<profile::Command> commandInMenu(const Context& context, const Event& event);

} // namespace screens
