#pragma once

#include "engine/core/game.hpp"
#include "engine/core/window.hpp"

#include <memory>

namespace breakout {

/// Throws FileError if a font or a sound is missing.
std::unique_ptr<engine::Game> makeGame(engine::Window& window);

} // namespace breakout
