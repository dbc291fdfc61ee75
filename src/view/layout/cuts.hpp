#pragma once

#include "engine/math/rect.hpp"

#include <cassert>
#include <vector>

namespace view {

/// Screens are laid out by cutting pieces off a rectangle.

/// This much lies between two cards.
inline constexpr float cardGap = 16;

// Each of these returns a strip from one side of `rest`, which loses the strip and the gap.

inline engine::Rect cutTop(engine::Rect& rest, float height, float gap = 0) {
    const engine::Rect strip{rest.left, rest.top, rest.width, height};
    rest.top += height + gap;
    rest.height -= height + gap;
    return strip;
}

inline engine::Rect cutBottom(engine::Rect& rest, float height, float gap = 0) {
    const engine::Rect strip{rest.left, rest.bottom() - height, rest.width, height};
    rest.height -= height + gap;
    return strip;
}

inline engine::Rect cutLeft(engine::Rect& rest, float width, float gap = 0) {
    const engine::Rect strip{rest.left, rest.top, width, rest.height};
    rest.left += width + gap;
    rest.width -= width + gap;
    return strip;
}

inline engine::Rect cutRight(engine::Rect& rest, float width, float gap = 0) {
    const engine::Rect strip{rest.right() - width, rest.top, width, rest.height};
    rest.width -= width + gap;
    return strip;
}

inline engine::Rect inset(const engine::Rect& rect, float across, float down) {
    return {rect.left + across, rect.top + down, rect.width - 2 * across, rect.height - 2 * down};
}

/// Returns `count` equal cells that fill `area`, row by row.
inline std::vector<engine::Rect> gridIn(const engine::Rect& area, std::size_t count,
                                        std::size_t columns, float gap = cardGap) {
    assert(columns > 0);
    const engine::Vec2 shape(columns, (count + columns - 1) / columns);
    const engine::Vec2 pitch = (area.size() + gap) / shape;
    std::vector<engine::Rect> cells;
    cells.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const engine::Vec2 corner =
            area.at(0, 0) + pitch * engine::Vec2(index % columns, index / columns);
        cells.push_back(engine::Rect::between(corner, corner + pitch - gap));
    }
    return cells;
}

/// Returns the first item of the page that lies `step` pages on, round from the last to the first.
inline std::size_t firstAfterTurning(int step, std::size_t first, std::size_t pageLength,
                                     std::size_t items) {
    const std::size_t pages = (items + pageLength - 1) / pageLength;
    return (first / pageLength + pages + step) % pages * pageLength;
}

} // namespace view
