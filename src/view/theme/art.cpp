#include "view/theme/art.hpp"

namespace view {

Art::Art(const engine::Path& assets)
    : m_regular(assets / "fonts/regular"), m_bold(assets / "fonts/bold"),
      m_blocks(assets / "pictures/blocks.png") {}

void Art::setLook(const Look& look, const Scene& scene, bool isGame) {
    m_look = look;
    m_identity = isGame && !look.highContrast ? scene.identity : Identity::Plain;
    m_scene = &scene;
    m_theme = look.highContrast ? highContrastTheme() : themeWithAccent(Colour::hex(scene.accent));
}

Identity Art::identityOfBlocks() const {
    const bool areStandard =
        m_look.blocks == BlockStyle::Glass && m_look.vision == Vision::Standard && !m_look.patterns;
    return areStandard ? m_identity : Identity::Plain;
}

void Art::drawBlock(Canvas& canvas, rules::Block block, const Rect& rect, Joins joins) const {
    if (identityOfBlocks() == Identity::Retro) {
        drawRetroBlock(canvas, block, colourOf(block), rect);
    } else {
        m_blocks.draw(canvas, m_look, block, rect, joins);
    }
}

Colour Art::colourOf(rules::Block block) const {
    using enum rules::Block;
    if (identityOfBlocks() != Identity::Retro || block == Garbage) {
        return view::colourOf(block, m_look.vision);
    }
    return Colour::hex(block == L || block == Z ? m_scene->accent : m_scene->secondInk);
}

TextStyle Art::label() const {
    TextStyle style = strong(13).in(m_theme.quietText);
    style.spacing = 0.1F;
    return style;
}

engine::Theme Art::widgetTheme() const {
    return {.regular = &m_regular,
            .bold = &m_bold,
            .text = m_theme.text,
            .quietText = m_theme.quietText,
            .accent = m_theme.accent,
            .focusFill = m_theme.focus,
            .focusEdge = mix(m_theme.groove, m_theme.accent, 0.3F),
            .groove = m_theme.groove};
}

void drawPieceAt(Canvas& canvas, const Art& art, rules::PieceCells cells, rules::Block block,
                 const std::function<Rect(rules::Cell)>& rectOf) {
    std::ranges::stable_sort(cells, std::greater(), &rules::Cell::y);
    for (const rules::Cell cell : cells) {
        art.drawBlock(canvas, block, rectOf(cell), Joins::within(cells, cell));
    }
}

} // namespace view
