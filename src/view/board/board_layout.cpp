#include "view/board/board_layout.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace view {
namespace {

/// The small margin keeps a size that is whole but for a rounding error from losing a pixel.
float wholePixels(float pixels) {
    return std::max(std::floor(pixels + 0.001F), 1.0F);
}

} // namespace

BoardLayout::BoardLayout(const rules::RuleSet& rules)
    : headroom(std::max(rules.spawnRow + 2 - rules::visibleRows, 2)),
      rowsDrawn(rules::visibleRows + (rules.spawnRow < rules::visibleRows ? 0 : headroom)),
      well{0, static_cast<float>(rowsDrawn - rules::visibleRows) * cell,
           static_cast<float>(rules.width) * cell, rules::visibleRows * cell} {}

BoardLayout BoardLayout::fitting(const rules::RuleSet& rules, const engine::Rect& area) {
    // The margin holds the frame, the meter of incoming garbage and the warning of danger.
    constexpr float margin = 22;
    BoardLayout layout(rules);
    const engine::Rect rows = engine::Rect::between({0, 0}, layout.well.at(1, 1));
    layout.view = layout.viewFitting(rows.grown(margin), area);
    return layout;
}

engine::Rect BoardLayout::rectOf(rules::Cell at) const {
    return {well.left + static_cast<float>(at.x) * cell,
            well.bottom() - static_cast<float>(at.y + 1) * cell, cell, cell};
}

engine::View BoardLayout::viewFitting(const engine::Rect& extent, const engine::Rect& area) const {
    const float exactScale = engine::View::fitting(extent.size(), area.size()).scale;
    const float scale = wholePixels(exactScale * cell) / cell;
    return {scale, glm::round(area.centre() - extent.centre() * scale)};
}

} // namespace view
