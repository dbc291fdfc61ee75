#include "view/theme/art.hpp"

#include <algorithm>

namespace view {
namespace {

constexpr float lineSpacing = 1.45F;

} // namespace

Art::Art(const engine::Path& assets)
    : m_regular(assets / "fonts/regular"), m_bold(assets / "fonts/bold"),
      m_blocks(assets / "pictures/blocks.png") {}

void Art::setLook(const Look& look) {
    m_look = look;
    m_theme = look.highContrast ? withHighContrast({}) : Theme{};
}

TextStyle Art::label() const {
    TextStyle style = strong(13).in(m_theme.quietText);
    style.spacing = 0.14F;
    return style;
}

engine::Theme Art::widgetTheme() const {
    return {.regular = &m_regular,
            .bold = &m_bold,
            .text = m_theme.text,
            .quietText = m_theme.quietText,
            .accent = m_theme.accent,
            .focusFill = m_theme.focus,
            .focusEdge = m_theme.rim,
            .groove = m_theme.groove};
}

float shareAcross(Align align) {
    switch (align) {
    case Align::Left: return 0;
    case Align::Centre: return 0.5F;
    case Align::Right: break;
    }
    return 1;
}

void drawPieceAt(Canvas& canvas, const Art& art, rules::PieceCells cells, rules::Block block,
                 const std::function<Rect(rules::Cell)>& rectOf) {
    std::ranges::stable_sort(cells, std::greater(), &rules::Cell::y);
    for (const rules::Cell cell : cells) {
        art.drawBlock(canvas, block, rectOf(cell), Joins::within(cells, cell));
    }
}

void drawCard(Canvas& canvas, const Art& art, const Rect& rect) {
    constexpr float radius = 12;
    canvas.fill(rect, art.theme().card, radius);
    canvas.outline(rect, art.theme().cardEdge, radius, 1);
}

Rect drawTitledCard(Canvas& canvas, const Art& art, const Rect& card, std::string_view title) {
    drawCard(canvas, art, card);
    drawText(canvas, title, card.at(0, 0) + Vec2(20, 22), art.label());
    return Rect::between(card.at(0, 0) + Vec2(20, 38), card.at(1, 1) - Vec2(20, 10));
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

void drawGlowingText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style) {
    TextStyle glow = style.in(style.colour.faded(0.5F));
    glow.blurred = true;
    engine::drawText(canvas, text, anchor, glow);
    engine::drawText(canvas, text, anchor, style);
}

void drawMeter(Canvas& canvas, const Art& art, const Rect& rect, float share) {
    canvas.fill(rect, art.theme().groove, rect.height);
    canvas.fill({rect.left, rect.top, rect.width * share, rect.height}, art.theme().accent,
                rect.height);
}

} // namespace view
