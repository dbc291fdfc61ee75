#pragma once

#include "engine/gl/canvas.hpp"
#include "view/scene/scenes.hpp"

namespace view {

/// What moves a living scene. A still one is painted with the defaults.
struct SceneMotion {
    /// The drift counts seconds at the calmest pace.
    float drift = 0;
    /// The energy and the danger run from 0 to 1.
    float energy = 0;
    float danger = 0;
};

// These all fill a canvas whose units are pixels.

/// Paints the colours of the sky and its stars, from the top of the window to the bottom.
void paintSky(engine::Canvas& canvas, const Scene& scene);
/// Paints the sun or the moon and any aurora, which belong between the sky and the land.
void paintLights(engine::Canvas& canvas, const Scene& scene, const SceneMotion& motion);
/// Paints the light's path on any water, which belongs over the land.
void paintReflection(engine::Canvas& canvas, const Scene& scene, const SceneMotion& motion);
void paintMotes(engine::Canvas& canvas, const Scene& scene, const SceneMotion& motion);

} // namespace view
