#pragma once

#include "engine/gl/canvas.hpp"

namespace view {

/// Covers the window. Each level has a hue of its own, and a fraction lies between two.
void drawBackdrop(engine::Canvas& canvas, float level = 1);

} // namespace view
