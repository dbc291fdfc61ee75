#include "view/panels/play_layout.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace view {
namespace {

using engine::Rect;
using engine::Vec2;

constexpr int spawnRowsDrawn = 3;
constexpr float heightOfRows = 620;

} // namespace

PlayLayout::PlayLayout(Vec2 window, const rules::RuleSet& rules)
    : rowsDrawn(rules::visibleRows + (rules.spawnRow < rules::visibleRows ? 0 : spawnRowsDrawn)),
      cell(std::round(heightOfRows / static_cast<float>(rowsDrawn))),
      well{0, static_cast<float>(rowsDrawn - rules::visibleRows) * cell,
           static_cast<float>(rules.width) * cell, rules::visibleRows * cell} {
    if (rules.actions.contains(rules::Action::Hold)) {
        arrangeWithHold(window);
    } else {
        arrangeWithScore(window);
    }
}

PlayLayout::PlayLayout(const rules::RuleSet& rules, const engine::View& page, Vec2 corner,
                       float cellOnPage)
    : PlayLayout({1, 1}, rules) {
    view.scale = std::max(std::floor(page.scale * cellOnPage + 0.001F), 1.0F) / cell;
    view.origin = glm::round(page.toPixels(corner) - well.at(0, 0) * view.scale);
}

Rect PlayLayout::rectOf(rules::Cell at) const {
    return {well.left + static_cast<float>(at.x) * cell,
            well.bottom() - static_cast<float>(at.y + 1) * cell, cell, cell};
}

bool PlayLayout::fit(Vec2 window, const Rect& wide, const Rect& tall) {
    const auto scaleFor = [&](const Rect& extent) {
        const float cellPixels = engine::View::fitting(extent.size(), window).scale * cell;
        return std::max(std::floor(cellPixels + 0.001F), 1.0F) / cell;
    };
    const bool isWide = scaleFor(wide) >= scaleFor(tall);
    const Rect& extent = isWide ? wide : tall;
    view.scale = scaleFor(extent);
    view.origin = glm::round(window / 2.0F - extent.centre() * view.scale);
    const float hintsWidth = std::max(extent.width, window.x / view.scale) - 24;
    hints = {extent.centre().x - hintsWidth / 2, well.bottom() + 22, hintsWidth, 50};
    return isWide;
}

void PlayLayout::arrangeWithScore(Vec2 window) {
    if (fit(window, {-190, -45, well.width + 380, 720}, {-84, -122, well.width + 168, 826})) {
        score = {-180, 10, 152, 90};
        next = {well.right() + 28, -4, 150, 124};
        progress = {well.right() + 28, 164, 150, 200};
        callouts = {-180, 120, 152, 340};
    } else {
        score = {-4, -104, well.width - 130, 90};
        scoreAlign = engine::Align::Left;
        next = {well.right() - 116, -112, 120, 96};
        progress = {well.right() + 18, 6, 58, 200};
        callouts = {-80, 120, 62, 340};
    }
}

void PlayLayout::arrangeWithHold(Vec2 window) {
    const bool isWide =
        fit(window, {-265, -40, well.width + 530, 720}, {-116, -20, well.width + 232, 730});
    const float gap = isWide ? 28 : 15;
    const float width = isWide ? 140 : 93;
    const float left = -gap - width;
    const float right = well.right() + gap;
    hold = {left, well.top - 4, width, 98};
    callouts = {isWide ? left - 40 : left, 178, isWide ? width + 40 : width, 340};
    skills = {left, well.bottom() - 96, width, 100};
    next = {right, well.top - 4, width, 322};
    progress = {right, next.bottom() + 18, width, 208};
}

} // namespace view
