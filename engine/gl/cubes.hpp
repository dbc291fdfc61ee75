#pragma once

#include "engine/gl/canvas.hpp"

#include <glm/vec3.hpp>

#include <vector>

namespace engine {

using Vec3 = glm::vec3;

/// x and y are the canvas's own units; z comes out of the screen toward the viewer.
struct Cube {
    Vec3 centre{0, 0, 0};
    float side = 1;
    /// Turned about this axis by its length, in radians.
    Vec3 turn{0, 0, 0};
    Colour colour;
};

/// Draws cubes in perspective as seen from `eye`, lit from the upper left. What lies at z = 0
/// keeps its place and size. A cube that reaches the eye is left out.
void drawCubes(Canvas& canvas, std::vector<Cube> cubes, Vec3 eye);

} // namespace engine
