#pragma once

#include "engine/core/game.hpp"
#include "engine/core/window.hpp"
#include "stealth/map.hpp"

#include <memory>

namespace stealth {

/// There is at least one map. Throws FileError if a font or a sound is missing.
std::unique_ptr<engine::Game> makeGame(engine::Window& window, std::vector<Map> maps);

} // namespace stealth
