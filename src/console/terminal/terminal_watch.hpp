#pragma once

#include "console/terminal/terminal.hpp"
#include "profile/settings/settings.hpp"
#include "replay/recorder.hpp"

#include <optional>

namespace console {

/// Shows a replay until the viewer leaves or takes the game over. A game that was taken over is
/// returned.
std::optional<replay::Recorder> watchIn(Terminal& terminal, const replay::SharedReplay& replay,
                                        const profile::Settings& settings);

} // namespace console
