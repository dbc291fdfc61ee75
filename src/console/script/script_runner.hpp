#pragma once

#include "rules/game/game.hpp"

#include <functional>
#include <string_view>

namespace console {

using GamePrinter = std::function<void(const rules::Game&)>;

using Warner = std::function<void(std::string_view)>;

/// Checks the whole script, then plays it; `show` gets the game at each "show" line.
/// Throws script::Error.
void runScript(
    std::string_view text, const GamePrinter& show,
    const Warner& warn = [](std::string_view /*warning*/) {});

/// The replay of a script that has one game, and sets up no position. Throws script::Error.
std::string recordScript(std::string_view text);

} // namespace console
