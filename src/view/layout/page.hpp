#pragma once

#include "engine/gl/canvas.hpp"

namespace view {

/// The window in the units that every screen is laid out in. They give text the same size on every
/// screen, whatever the window's shape. A wide page has at least 960 by 720 of them, and a tall one
/// at least 640 by 1060. Whatever more the window has, the screens fill.
struct Page {
    /// The size is in pixels.
    explicit Page(engine::Vec2 window);

    /// Returns the part of the area that a screen's cards fill: all but the margins, and this much
    /// at the bottom for the hints.
    [[nodiscard]] engine::Rect content(float hintsHeight) const;

    engine::View view;
    engine::Rect area;
    bool isTall;
};

} // namespace view
