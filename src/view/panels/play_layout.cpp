#include "view/panels/play_layout.hpp"

#include <algorithm>

namespace view {
using engine::Rect;

PlayLayout::PlayLayout(const rules::RuleSet& rules, const Rect& area) : BoardLayout(rules) {
    if (rules.hasHold()) {
        arrangeWithHold(area);
    } else {
        arrangeWithScore(area);
    }
}

bool PlayLayout::fit(const Rect& area, const Rect& wide, const Rect& tall) {
    const bool isWide = viewFitting(wide, area).scale >= viewFitting(tall, area).scale;
    const Rect& extent = isWide ? wide : tall;
    view = viewFitting(extent, area);

    const float hintsWidth = std::max(extent.width, area.width / view.scale) - 24;
    hints = {extent.centre().x - hintsWidth / 2, well.bottom() + 22, hintsWidth, 50};
    return isWide;
}

void PlayLayout::arrangeWithScore(const Rect& area) {
    if (fit(area, {-190, -45, well.width + 380, 720}, {-84, -122, well.width + 168, 826})) {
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

void PlayLayout::arrangeWithHold(const Rect& area) {
    const bool isWide =
        fit(area, {-265, -40, well.width + 530, 720}, {-116, -20, well.width + 232, 730});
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
