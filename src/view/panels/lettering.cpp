#include "view/panels/lettering.hpp"

#include "engine/sys/text.hpp"
#include "view/layout/cuts.hpp"

#include <algorithm>

namespace view {
namespace {

constexpr float lineSpacing = 1.36F;

} // namespace

float shareAcross(Align align) {
    switch (align) {
    case Align::Left: return 0;
    case Align::Centre: return 0.5F;
    case Align::Right: break;
    }
    return 1;
}

void drawLine(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style) {
    engine::drawText(canvas, text, box.at(shareAcross(style.align), 0.5F),
                     shrunkTo(std::max(box.width, 1.0F), text, style));
}

void drawLabel(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style) {
    const std::string capitals = engine::upperCased(text);
    if (widthOf(capitals, style) > box.width) {
        style.spacing = 0;
    }
    drawLine(canvas, capitals, box, style);
}

float paragraphHeight(std::string_view text, float width, const TextStyle& style) {
    return static_cast<float>(engine::wrappedTo(width, text, style).size()) * style.size *
           lineSpacing;
}

void drawParagraph(Canvas& canvas, std::string_view text, const Rect& area,
                   const TextStyle& style) {
    const Vec2 lineStep(0, style.size * lineSpacing);
    Vec2 anchor = area.at(shareAcross(style.align), 0) + lineStep / 2.0F;
    for (const std::string& line : engine::wrappedTo(area.width, text, style)) {
        engine::drawText(canvas, line, anchor, style);
        anchor += lineStep;
    }
}

void drawParagraphWithin(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style) {
    constexpr float leastSize = 7;
    while (style.size > leastSize && paragraphHeight(text, area.width, style) > area.height) {
        style.size -= 0.5F;
    }
    drawParagraph(canvas, text, area, style);
}

void flowParagraph(Canvas& canvas, std::string_view text, Rect& rest, const TextStyle& style,
                   float gap) {
    drawParagraph(canvas, text, cutTop(rest, paragraphHeight(text, rest.width, style), gap), style);
}

void drawGlowingText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style) {
    TextStyle glow = style.in(style.colour.faded(0.35F));
    glow.blurred = true;
    engine::drawText(canvas, text, anchor, glow);
    engine::drawText(canvas, text, anchor, style);
}

void drawShadow(Canvas& canvas, const Art& art, const Rect& box, float reach) {
    canvas.glow(box.grown(reach * 0.75F), art.theme().shadow, reach * 1.5F, reach);
}

void drawShadowedLine(Canvas& canvas, const Art& art, std::string_view text, const Rect& box,
                      const TextStyle& style) {
    if (text.empty()) {
        return;
    }
    const float width = std::min(widthOf(text, style), box.width);
    const Rect ink{box.left + (box.width - width) * shareAcross(style.align),
                   box.centre().y - style.size / 2, width, style.size};
    drawShadow(canvas, art, ink);
    drawLine(canvas, text, box, style);
}

} // namespace view
