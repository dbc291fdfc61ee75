#pragma once

#include "engine/gl/canvas.hpp"
#include "view/scene/scenes.hpp"

namespace view {

/// Paints one ridge of a scene across all that the canvas shows. The canvas's units must be the
/// pixels of a window of this size.
void paintRidge(engine::Canvas& canvas, const Scene& scene, std::size_t index, engine::Vec2 window);
/// Returns a height in pixels above which that ridge paints nothing.
float topOfRidge(const Scene& scene, std::size_t index, engine::Vec2 window);

} // namespace view
