#pragma once

#include "engine/sys/language.hpp"
#include "engine/ui/widget.hpp"
#include "rules/board/well.hpp"
#include "view/board/blocks.hpp"
#include "view/theme/palette.hpp"

#include <map>

namespace view {

using engine::Align;
using engine::Canvas;
using engine::Colour;
using engine::Millis;
using engine::Rect;
using engine::TextStyle;
using engine::tr;
using engine::Vec2;

/// The fonts and pictures, and the few things that every screen draws with them.
class Art {
public:
    /// Throws FileError.
    explicit Art(const engine::Path& assets);

    [[nodiscard]] const Look& look() const { return m_look; }
    void setLook(const Look& look) { m_look = look; }
    /// As Blocks has it.
    void loadSkin(const engine::Path& file) { m_blocks.loadSkin(file); }

    [[nodiscard]] TextStyle plain(float size) const {
        return {&m_regular, sizeFor(size), quietColour()};
    }
    [[nodiscard]] TextStyle strong(float size) const {
        return {&m_bold, sizeFor(size), palette::text};
    }
    /// For small spaced capitals.
    [[nodiscard]] TextStyle label() const;
    [[nodiscard]] engine::Theme theme() const;

    /// `rect` is a square.
    void drawBlock(Canvas& canvas, rules::Block block, const Rect& rect, Joins joins = {}) const {
        m_blocks.draw(canvas, m_look, block, rect, joins);
    }
    [[nodiscard]] Colour colourOf(rules::Block block) const {
        return view::colourOf(block, m_look.vision);
    }

private:
    /// Large text is large enough already.
    [[nodiscard]] float sizeFor(float size) const {
        return m_look.largeText ? std::max(size, size * 0.6F + 8.4F) : size;
    }
    [[nodiscard]] Colour quietColour() const {
        return m_look.highContrast ? palette::text : palette::quiet;
    }

    engine::Font m_regular;
    engine::Font m_bold;
    Blocks m_blocks;
    Look m_look;
};

/// `rectOf` places each cell.
void drawPieceAt(Canvas& canvas, const Art& art, rules::PieceCells cells, rules::Block block,
                 const std::function<Rect(rules::Cell)>& rectOf);

void drawCard(Canvas& canvas, const Rect& rect);
/// Returns the inside, below the title.
Rect drawTitledCard(Canvas& canvas, const Art& art, const Rect& card, std::string_view title);
float paragraphHeight(std::string_view text, float width, const TextStyle& style);
/// Wrapped to the width of `area`, from its top.
void drawParagraph(Canvas& canvas, std::string_view text, const Rect& area, const TextStyle& style);
/// The same, made smaller if it would run out at the bottom.
void drawParagraphWithin(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style);
void drawGlowingText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style);
/// `share` runs from 0 to 1.
void drawMeter(Canvas& canvas, const Rect& rect, float share);

} // namespace view
