#pragma once

#include "console/terminal/terminal.hpp"
#include "profile/settings/settings.hpp"
#include "replay/recorder.hpp"

#include <optional>

namespace console {

/// Until the viewer leaves, or takes the game over: then that game is returned.
std::optional<replay::Recorder> watchIn(Terminal& terminal, const replay::SharedReplay& replay,
                                        const profile::Settings& settings);

} // namespace console
