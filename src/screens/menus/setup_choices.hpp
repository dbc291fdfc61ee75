#pragma once

#include "profile/settings/settings.hpp"
#include "rules/spec/mode.hpp"

#include <vector>

namespace screens {

/// Returns the choices to make before a game. A mode that has none needs no setup screen.
std::vector<profile::Setting> settingsBefore(const rules::Mode* mode);

} // namespace screens
