#pragma once

#include "profile/settings/bindings.hpp"

#include <string>
#include <string_view>

namespace profile {

/// Names a key as config.xml does: "LeftShift", or for a gamepad "A" and "StickLeft".
std::string_view nameInConfig(engine::Key key);
/// Gives a list such as "Up, X", or "none".
std::string textOf(const KeyList& keys);

/// Reads key names in any letter case, with commas or spaces between them. "Shift", "Ctrl" and
/// "Alt" mean both of that name. The result is empty if a name is unknown or may not be bound, or
/// if there are too many.
std::optional<KeyList> typedKeys(std::string_view text, Device device, Command command);

} // namespace profile
