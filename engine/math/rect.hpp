#pragma once

#include <glm/vec2.hpp>

namespace engine {

using Vec2 = glm::vec2;

/// An upright box. As on screen, y grows downward.
struct Rect {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;

    static Rect around(Vec2 centre, Vec2 size);
    static Rect between(Vec2 topLeft, Vec2 bottomRight);

    [[nodiscard]] float right() const { return left + width; }
    [[nodiscard]] float bottom() const { return top + height; }
    [[nodiscard]] Vec2 size() const { return {width, height}; }
    [[nodiscard]] Vec2 centre() const { return at(0.5F, 0.5F); }
    /// Returns a point between (0, 0) at the top left and (1, 1) at the bottom right.
    [[nodiscard]] Vec2 at(float across, float down) const;
    /// The right and bottom edges are outside, so that neighbours share no point.
    [[nodiscard]] bool contains(Vec2 point) const;

    [[nodiscard]] Rect moved(Vec2 offset) const;
    /// Adds `margin` on every side. A negative one shrinks the box.
    [[nodiscard]] Rect grown(float margin) const;

    bool operator==(const Rect&) const = default;
};

} // namespace engine
