#include "view/art.hpp"

#include <algorithm>

namespace view {
namespace {

/// Side by side in the picture, in the order of Block.
constexpr int blockCount = static_cast<int>(rules::Block::Empty);
constexpr float lineSpacing = 1.45F;

} // namespace

Art::Art(const engine::Path& assets)
    : m_regular(assets / "fonts/regular"), m_bold(assets / "fonts/bold"),
      m_blocks(engine::loadPng(assets / "pictures/blocks.png")) {}

TextStyle Art::label() const {
    TextStyle style = strong(13).in(palette::quiet);
    style.spacing = 0.14F;
    return style;
}

engine::Theme Art::theme() const {
    return {.regular = &m_regular,
            .bold = &m_bold,
            .text = palette::text,
            .quietText = palette::quiet,
            .accent = palette::accent,
            .focusFill = palette::focus,
            .focusEdge = palette::rim,
            .groove = palette::groove};
}

void Art::drawBlock(Canvas& canvas, rules::Block block, const Rect& rect) const {
    const int side = std::clamp(static_cast<int>(std::lround(rect.width * canvas.view().scale)), 1,
                                m_blocks.height);
    // Dragging the window's corner passes through many sizes, and a screen needs only a few.
    constexpr std::size_t mostSizes = 8;
    if (!m_blocksBySide.contains(side) && m_blocksBySide.size() == mostSizes) {
        m_blocksBySide.clear();
    }
    engine::Texture& blocks = m_blocksBySide[side];
    if (!blocks) {
        blocks = engine::textureOf(engine::resized(m_blocks, side * blockCount, side));
    }
    canvas.picture(blocks, {static_cast<float>(block) / blockCount, 0, 1.0F / blockCount, 1}, rect);
}

void drawCard(Canvas& canvas, const Rect& rect) {
    constexpr float radius = 12;
    canvas.fill(rect, palette::card, radius);
    canvas.outline(rect, palette::cardEdge, radius, 1);
}

Rect drawTitledCard(Canvas& canvas, const Art& art, const Rect& card, std::string_view title) {
    drawCard(canvas, card);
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
    Vec2 anchor = area.at(static_cast<float>(style.align) / 2, 0) + lineStep / 2.0F;
    for (const std::string& line : engine::wrappedTo(area.width, text, style)) {
        engine::drawText(canvas, line, anchor, style);
        anchor += lineStep;
    }
}

void drawGlowingText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style) {
    TextStyle glow = style.in(style.colour.faded(0.5F));
    glow.blurred = true;
    engine::drawText(canvas, text, anchor, glow);
    engine::drawText(canvas, text, anchor, style);
}

void drawMeter(Canvas& canvas, const Rect& rect, float share) {
    canvas.fill(rect, palette::groove, rect.height);
    canvas.fill({rect.left, rect.top, rect.width * share, rect.height}, palette::accent,
                rect.height);
}

} // namespace view
