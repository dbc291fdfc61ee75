#pragma once

#include "engine/gl/canvas.hpp"

#include <glm/mat3x3.hpp>

namespace engine {

using Vec3 = glm::vec3;

/// Sees in perspective. As on a canvas, x runs right and y down; z comes toward the viewer.
struct Camera {
    Vec3 eye;
    /// This turns the world's directions into the camera's own.
    glm::mat3 turn;
    /// The point straight ahead, and how far the picture is from the eye, in the canvas's units.
    Vec2 centre;
    float focalLength;

    /// What lies at z = 0 keeps its place and size on the canvas.
    static Camera overCanvas(Vec3 eye) { return {eye, glm::mat3(1), Vec2(eye), eye.z}; }
    /// Here z is up, so the eye may be anywhere but straight above the target. `angle` is the
    /// height of `frame` in radians.
    static Camera lookingAt(Vec3 eye, Vec3 target, const Rect& frame, float angle);

    /// The point must be in front of the eye.
    [[nodiscard]] Vec2 project(Vec3 point) const;
};

struct Solid {
    enum class Form : std::uint8_t { Box, Ball };

    Vec3 centre{0, 0, 0};
    Vec3 size{1, 1, 1};
    Colour colour;
    /// The solid is turned about this axis, by as many radians as the axis is long.
    Vec3 turn{0, 0, 0};
    Form form = Form::Box;
};

/// The light comes from the viewer's upper left. Solids are drawn farthest first, so they should be
/// of like size: give a floor a call of its own. One that reaches the eye is left out.
void drawSolids(Canvas& canvas, std::vector<Solid> solids, const Camera& camera);

} // namespace engine
