#pragma once

#include "profile/settings/bindings.hpp"

#include <string>
#include <string_view>

namespace profile {

/// As config.xml has it: "LeftShift", or for a gamepad "A" and "StickLeft".
std::string_view nameInConfig(engine::Key key);
/// "Up, X", or "none".
std::string textOf(const KeyList& keys);

/// Names in any letter case, with commas or spaces between them. "Shift", "Ctrl" and "Alt" mean
/// both of that name. Empty if a name is unknown or may not be bound, or if there are too many.
std::optional<KeyList> typedKeys(std::string_view text, Device device, Command command);

} // namespace profile
