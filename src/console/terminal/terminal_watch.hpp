#pragma once

#include "console/terminal/terminal.hpp"
#include "profile/settings/settings.hpp"
#include "replay/rerun.hpp"

#include <optional>

namespace console {

/// Shows a replay until the viewer leaves or takes the game over. If the game was taken over,
/// it returns the replay as it stood at that moment.
std::optional<replay::Rerun> watchIn(Terminal& terminal, const replay::SharedReplay& replay,
                                     const profile::Settings& settings);

} // namespace console
