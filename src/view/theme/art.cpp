#include "view/theme/art.hpp"

namespace view {

Art::Art(const engine::Path& assets)
    : m_regular(assets / "fonts/regular"), m_bold(assets / "fonts/bold"),
      m_blocks(assets / "pictures/blocks.png") {}

void Art::setLook(const Look& look, const Scene& scene) {
    m_look = look;
    m_scene = &scene;
    m_theme = look.highContrast ? highContrastTheme() : themeWithAccent(Colour::hex(scene.accent));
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
