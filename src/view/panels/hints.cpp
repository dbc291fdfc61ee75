#include "view/panels/hints.hpp"

namespace view {
namespace {

constexpr float capPadding = 9;
constexpr float afterCap = 7;
constexpr float betweenHints = 18;
constexpr float rowHeight = 28;

TextStyle keyStyle(const Art& art) {
    return art.strong(12).aligned(Align::Centre);
}

TextStyle actionStyle(const Art& art) {
    return art.plain(13);
}

float widthOf(const Hint& hint, const Art& art) {
    return keyCapWidth(art, hint.keys) + afterCap + engine::widthOf(hint.action, actionStyle(art));
}

void drawRows(Canvas& canvas, const Art& art, const Hints& hints, float room, Align align) {
    float y = keyCapHeight / 2;
    for (auto hint = hints.begin(); hint != hints.end(); y += rowHeight) {
        float width = widthOf(*hint, art);
        auto rowEnd = hint + 1;
        while (rowEnd != hints.end() && width + betweenHints + widthOf(*rowEnd, art) <= room) {
            width += betweenHints + widthOf(*rowEnd, art);
            ++rowEnd;
        }
        float x = (room - width) * shareAcross(align);
        for (; hint != rowEnd; ++hint) {
            drawKeyCap(canvas, art, hint->keys, {x, y});
            engine::drawText(canvas, hint->action, {x + keyCapWidth(art, hint->keys) + afterCap, y},
                             actionStyle(art));
            x += widthOf(*hint, art) + betweenHints;
        }
    }
}

} // namespace

float keyCapWidth(const Art& art, std::string_view keys) {
    return engine::widthOf(keys, keyStyle(art)) + 2 * capPadding;
}

void drawKeyCap(Canvas& canvas, const Art& art, std::string_view keys, Vec2 left, bool lit) {
    constexpr float radius = 5;
    const Rect cap{left.x, left.y - keyCapHeight / 2, keyCapWidth(art, keys), keyCapHeight};
    canvas.fill(cap, lit ? art.theme().accent : art.theme().keyCap, radius);
    canvas.outline(cap, art.theme().keyEdge, radius, 1);
    engine::drawText(canvas, keys, cap.centre(),
                     keyStyle(art).in(lit ? art.theme().well : art.theme().text));
}

void drawHints(Canvas& canvas, const Art& art, Hints hints, const Rect& area, Align align) {
    std::erase_if(hints, [](const Hint& hint) { return hint.keys.empty(); });

    float whole = 1 - betweenHints;
    for (const Hint& hint : hints) {
        whole += widthOf(hint, art) + betweenHints;
    }
    // One row of slightly smaller hints is easier to take in than two, and there is no room for
    // three.
    const float forOneRow = area.width / std::max(whole, 1.0F);
    const float scale =
        area.width > 1 ? std::clamp(forOneRow, std::min(0.76F, 1.75F * forOneRow), 1.0F) : 1;
    const engine::View view = canvas.view();
    canvas.setView({view.scale * scale, view.toPixels(area.at(0, 0))});
    drawRows(canvas, art, hints, area.width / scale, align);
    canvas.setView(view);
}

} // namespace view
