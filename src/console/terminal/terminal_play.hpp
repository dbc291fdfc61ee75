#pragma once

#include "learn/menus.hpp"
#include "profile/home.hpp"
#include "replay/replay.hpp"

#include <optional>

namespace console {

/// If none of these asks for anything, the last saved game goes on, or else Classic begins.
struct Opening {
    const rules::Mode* mode;
    std::optional<std::uint64_t> seed;
    replay::SharedReplay replay;
    std::optional<notation::Fumen> fumen;
    std::optional<rules::GameSpec> customGame;
    std::optional<learn::Subject> subject{};
    bool showsMenu = false;
    bool debugs = false;
};

/// Returns when the player quits or a stop signal comes. Throws if the terminal will not do.
void playInTerminal(const profile::Home& home, const Opening& opening);

} // namespace console
