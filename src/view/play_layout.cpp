#include "view/play_layout.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace view {
namespace {

using engine::Rect;
using engine::Vec2;

float scaleFor(const Rect& extent, Vec2 window) {
    const float cellPixels = engine::View::fitting(extent.size(), window).scale * PlayLayout::cell;
    return std::max(std::floor(cellPixels + 0.001F), 1.0F) / PlayLayout::cell;
}

} // namespace

PlayLayout::PlayLayout(Vec2 window, int columns) : well(wellOf(columns)) {
    const Rect wide{-190, -45, well.width + 380, 720};
    const Rect tall{-84, -122, well.width + 168, 826};
    const bool isWide = scaleFor(wide, window) >= scaleFor(tall, window);
    const Rect extent = isWide ? wide : tall;
    view.scale = scaleFor(extent, window);
    view.origin = glm::round(window / 2.0F - extent.centre() * view.scale);

    hints = {extent.left + 12, well.bottom() + 22, extent.width - 24, 50};
    if (isWide) {
        score = {-180, 10, 152, 90};
        next = {well.right() + 28, -4, 150, 124};
        progress = {well.right() + 28, 164, 150, 200};
        callouts = {-180, 260, 152, 200};
    } else {
        score = {-4, -104, well.width - 130, 90};
        scoreAlign = engine::Align::Left;
        next = {well.right() - 116, -112, 120, 96};
        progress = {well.right() + 18, 6, 58, 200};
        callouts = {-80, 260, 62, 200};
    }
}

Rect PlayLayout::wellOf(int columns) {
    return {0, 0, static_cast<float>(columns) * cell, rules::visibleRows * cell};
}

Rect PlayLayout::rectOf(rules::Cell at) const {
    return {well.left + static_cast<float>(at.x) * cell,
            well.bottom() - static_cast<float>(at.y + 1) * cell, cell, cell};
}

} // namespace view
