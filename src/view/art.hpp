#pragma once

#include "engine/ui/widget.hpp"
#include "rules/well.hpp"
#include "view/palette.hpp"

#include <map>

namespace view {

using engine::Align;
using engine::Canvas;
using engine::Colour;
using engine::Millis;
using engine::Rect;
using engine::TextStyle;
using engine::Vec2;

/// The fonts and pictures, and the few things that every screen draws with them.
class Art {
public:
    /// Throws FileError.
    explicit Art(const engine::Path& assets);

    [[nodiscard]] TextStyle plain(float size) const { return {&m_regular, size, palette::quiet}; }
    [[nodiscard]] TextStyle strong(float size) const { return {&m_bold, size, palette::text}; }
    /// For small spaced capitals.
    [[nodiscard]] TextStyle label() const;
    [[nodiscard]] engine::Theme theme() const;

    /// `rect` is a square.
    void drawBlock(Canvas& canvas, rules::Block block, const Rect& rect) const;

private:
    engine::Font m_regular;
    engine::Font m_bold;
    engine::Image m_blocks;
    /// The blocks at each size in use, so that they are drawn pixel for pixel.
    mutable std::map<int, engine::Texture> m_blocksBySide;
};

void drawCard(Canvas& canvas, const Rect& rect);
/// Returns the inside, below the title.
Rect drawTitledCard(Canvas& canvas, const Art& art, const Rect& card, std::string_view title);
float paragraphHeight(std::string_view text, float width, const TextStyle& style);
/// Wrapped to the width of `area`, from its top.
void drawParagraph(Canvas& canvas, std::string_view text, const Rect& area, const TextStyle& style);
void drawGlowingText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style);
/// `share` runs from 0 to 1.
void drawMeter(Canvas& canvas, const Rect& rect, float share);

} // namespace view
