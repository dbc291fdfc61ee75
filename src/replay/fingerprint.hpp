#pragma once

#include "rules/game/game.hpp"

#include <cstdint>

namespace replay {

/// A hash of all that decides how the game goes on. Replays store it, and peers compare it.
std::uint32_t fingerprintOf(const rules::Game& game);

} // namespace replay
