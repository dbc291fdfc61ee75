#pragma once

#include "screens/shell/services.hpp"
#include "view/panels/hints.hpp"

#include <optional>
#include <vector>

namespace screens {

/// Returns -1 for the left shoulder button, 1 for the right one, and otherwise 0. Wherever no piece
/// is in play they turn the page, be that a tab, a round or a part of a list.
int pageTurnOf(Key key);

/// Returns what a key cap shows: an arrow, or what the player's own keyboard has on that key.
view::KeyCap capOf(const Services& services, Key key);
/// A shortcut goes by its letter, wherever the layout puts that.
view::KeyCap shortcutCapOf(Key key);
/// Returns the cap of a command's first key on the device in use, or a blank one if it has none.
view::KeyCap capOf(const Services& services, profile::Command command);
/// Returns the keymap's hints, for the device in use unless another is given.
view::Hints hintsFor(const Services& services, const session::Occasion& occasion,
                     std::optional<profile::Device> device = std::nullopt);

/// Menus always have these two keys.
view::KeyCap confirmCap(const Services& services);
view::KeyCap backCap(const Services& services);

std::vector<view::KeyCap> upAndDownCaps();
std::vector<view::KeyCap> leftAndRightCaps();
std::vector<view::KeyCap> arrowCaps();
std::vector<view::KeyCap> pageCaps();

/// Play goes by the physical key. Only a key that the player has made into Esc, and has not bound
/// to anything, counts as Esc here too.
Key playKeyOf(const Services& services, const engine::KeyDown& down);
/// Whether this is Ctrl+V, wherever the layout has V.
bool asksToPaste(const Event& event);
/// Returns the command of a fresh key press, unless menus need that key for themselves.
std::optional<profile::Command> commandInMenu(const Services& services, const Event& event);

} // namespace screens
