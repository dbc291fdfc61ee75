#pragma once

#include "profile/home.hpp"
#include "rules/mode.hpp"

#include <optional>

namespace console {

/// Plays games until the player quits or a stop signal comes. Throws if the terminal will not do.
void playInTerminal(const profile::Home& home, rules::Mode mode, std::optional<std::uint64_t> seed);

} // namespace console
