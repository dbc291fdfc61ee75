#pragma once

#include "profile/home.hpp"
#include "replay/replay.hpp"

namespace console {

/// With neither a mode nor a replay, the last saved game goes on, or else Classic begins.
struct Opening {
    const rules::Mode* mode;
    std::optional<std::uint64_t> seed;
    replay::SharedReplay replay;
    std::optional<rules::Position> position;
    std::optional<rules::GameSpec> customGame;
};

/// Returns when the player quits or a stop signal comes. Throws if the terminal will not do.
void playInTerminal(const profile::Home& home, const Opening& opening);

} // namespace console
