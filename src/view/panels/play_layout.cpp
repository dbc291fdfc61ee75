#include "view/panels/play_layout.hpp"

#include "view/layout/cuts.hpp"

#include <algorithm>

namespace view {
namespace {

using engine::Rect;

/// This is room for the well's rim, and for the meter of garbage beside it.
constexpr float besideWell = 17;
constexpr float rimWidth = 5;

/// Many boards in one window leave each less than its panels need, and those then shrink too.
float shrinkingFor(const Rect& area, bool hasRows) {
    const engine::Vec2 needed = hasRows ? engine::Vec2(300, 800) : engine::Vec2(460, 540);
    return std::min({area.width / needed.x, area.height / needed.y, 1.0F});
}

} // namespace

PlayLayout::PlayLayout(const rules::GameSpec& spec, const Page& wholePage, const Rect& area)
    : board(spec.rules), page(wholePage.view), hasRows(wholePage.isTall) {
    const float shrinking = std::max(shrinkingFor(area, hasRows), 0.01F);
    page.scale *= shrinking;
    const Rect own = Rect::between(area.at(0, 0) / shrinking, area.at(1, 1) / shrinking);
    if (hasRows) {
        arrangeInRows(spec, own);
    } else {
        arrangeInColumns(spec, own);
    }
}

PlayLayout PlayLayout::ofWellAlone(const rules::GameSpec& spec, const Page& wholePage,
                                   const Rect& area) {
    PlayLayout layout(spec, wholePage, wholePage.area);
    layout.page = wholePage.view;
    layout.placeWell(area);
    return layout;
}

std::vector<Rect> PlayLayout::wings(bool hasHold, bool hasNext) const {
    // A wing reaches this far under the well, so that its round corners do not show there.
    constexpr float overlap = 16;
    const Rect frame = board.well.grown(BoardLayout::rim);
    const auto onBoard = [this](const Rect& box, float x, float y) {
        return board.view.toUnits(page.toPixels(box.at(x, y)));
    };
    hasHold = hasHold && hold;
    std::vector<Rect> parts;
    if (hasRows && (hasHold || hasNext)) {
        const Rect bar = Rect::between(onBoard(hold.value_or(next), 0, 0), onBoard(next, 1, 1));
        parts.push_back(bar);
        parts.push_back(Rect::between({frame.left, bar.bottom() - overlap},
                                      frame.at(1, 0) + engine::Vec2(0, overlap)));
    }
    if (!hasRows && hasHold) {
        const engine::Vec2 corner = onBoard(hold.value(), 0, 1);
        parts.push_back(Rect::between({corner.x, frame.top}, {frame.left + overlap, corner.y}));
    }
    if (!hasRows && hasNext) {
        parts.push_back(Rect::between({frame.right() - overlap, frame.top}, onBoard(next, 1, 1)));
    }
    return parts;
}

void PlayLayout::placeWell(const Rect& room) {
    // Pieces may spawn above the well. Rules whose pieces do not get that room too, for the title.
    const Rect extent = Rect::between(
        board.well.at(0, 0) - engine::Vec2(0, static_cast<float>(board.headroom) * board.cell),
        board.well.at(1, 1));
    board.view = board.viewFitting(extent, page.toWholePixels(room));
    well = Rect::between(page.toUnits(board.view.toPixels(board.well.at(0, 0))),
                         page.toUnits(board.view.toPixels(board.well.at(1, 1))));
}

void PlayLayout::arrangeInColumns(const rules::GameSpec& spec, const Rect& area) {
    constexpr float narrowest = 102;
    constexpr float widest = 204;
    constexpr float margin = 5;
    Rect room = inset(area, narrowest + besideWell + margin, 0);
    cutBottom(room, rimWidth);
    placeWell(room);

    const float beside = well.left - besideWell - area.left - margin;
    const float width = std::min(beside, widest);
    const float boxWidth = std::min(width, 132.0F);
    // The hold and the queue are a part of the frame, and stand nearer than the figures.
    constexpr float nearer = 10;
    Rect left{well.left - besideWell - width, well.top - rimWidth, width,
              well.height + 2 * rimWidth};
    Rect right = left.moved({width + well.width + 2 * besideWell, 0});
    title = {area.left + 30, area.top + 14, well.left - area.left - 30, 28};

    if (spec.rules.hasHold()) {
        Rect row = cutTop(left, 116, 12);
        hold = cutRight(row, boxWidth).moved({nearer, 0});
    }
    const float queueHeight =
        std::min(46 + 62 * static_cast<float>(spec.rules.previews), right.height - 250);
    Rect row = cutTop(right, std::max(queueHeight, 116.0F), 12);
    next = cutLeft(row, boxWidth).moved({-nearer, 0});
    goals = right;
    skills = cutBottom(left, spec.flags.contested ? 0 : 236);
    const float calloutWidth = std::min(beside - 8, 300.0F);
    callouts = {left.right() - calloutWidth, left.top + 8, calloutWidth - 4, left.height - 16};
}

void PlayLayout::arrangeInRows(const rules::GameSpec& spec, const Rect& area) {
    const bool isSolo = !spec.flags.contested;
    const float rowsHeight = isSolo ? 324 : 226;
    Rect room = inset(area, besideWell + 2, 0);
    cutTop(room, isSolo ? 128 : 84);
    cutBottom(room, rowsHeight - (isSolo ? 128 : 84));
    placeWell(room);

    const float width = std::min(area.width - 14, std::max(well.width, 592.0F));
    const float left = area.centre().x - width / 2;
    const float headroom = static_cast<float>(board.headroom) * well.height / rules::visibleRows;
    Rect above{left, well.top - headroom - 84, width, 84};
    title = {left + 14, above.top - 38, width - 28, 28};
    if (spec.rules.hasHold()) {
        hold = cutLeft(above, std::max(width / 5, 76.0F), 6);
        next = above;
    } else {
        next = Rect::around(above.centre(), {160, above.height});
    }

    Rect below{left, well.bottom() + 14, width, 0};
    if (isSolo) {
        goals = cutTop(below, 104, 6);
        skills = cutTop(below, 66);
        callouts = {area.left + 8, well.top + 40, well.left - besideWell - area.left - 10,
                    well.height / 2};
    } else {
        goals = cutTop(below, 66, 4);
        callouts = cutTop(below, 56);
    }
}

} // namespace view
