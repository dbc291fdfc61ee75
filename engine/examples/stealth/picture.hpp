#pragma once

#include "engine/ui/widget.hpp"
#include "stealth/level.hpp"

namespace stealth {

/// Draws the level as it will be `fraction` of a step from now.
void drawLevel(engine::Canvas& canvas, const engine::Theme& theme, const Level& level,
               float fraction);

} // namespace stealth
