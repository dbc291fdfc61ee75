#pragma once

#include "engine/sys/language.hpp"
#include "engine/ui/widget.hpp"
#include "rules/board/well.hpp"
#include "view/board/blocks.hpp"
#include "view/scene/scenes.hpp"
#include "view/theme/look.hpp"
#include "view/theme/theme.hpp"

#include <algorithm>
#include <functional>

namespace view {

using engine::Align;
using engine::Canvas;
using engine::Millis;
using engine::Rect;
using engine::TextStyle;
using engine::tr;
using engine::Vec2;

/// The fonts, the pictures and the theme.
class Art {
public:
    /// Throws FileError.
    explicit Art(const engine::Path& assets);

    [[nodiscard]] const Look& look() const { return m_look; }
    /// The scene gives the theme its accent. Only a game takes on the scene's identity.
    void setLook(const Look& look, const Scene& scene = allScenes().front(), bool isGame = false);
    [[nodiscard]] Identity identity() const { return m_identity; }
    /// Blocks keep any style, colours or patterns that the player has chosen for them.
    [[nodiscard]] Identity identityOfBlocks() const;
    [[nodiscard]] const Scene& scene() const { return *m_scene; }
    /// The theme changes in place with the look, so a reference to it stays good.
    [[nodiscard]] const Theme& theme() const { return m_theme; }
    /// Throws FileError, and then the glass blocks stand in for the skin.
    void loadSkin(const engine::Path& file) { m_blocks.loadSkin(file); }

    [[nodiscard]] TextStyle plain(float size) const {
        return {&m_regular, sizeFor(size), m_theme.quietText};
    }
    [[nodiscard]] TextStyle strong(float size) const {
        return {&m_bold, sizeFor(size), m_theme.text};
    }
    /// A label is in small spaced capitals.
    [[nodiscard]] TextStyle label() const;
    /// Returns the theme and the fonts, as the engine's widgets take them.
    [[nodiscard]] engine::Theme widgetTheme() const;

    /// `rect` is a square.
    void drawBlock(Canvas& canvas, rules::Block block, const Rect& rect, Joins joins = {}) const;
    [[nodiscard]] Colour colourOf(rules::Block block) const;

private:
    /// The large-text look enlarges only small sizes, since headings are large enough already.
    [[nodiscard]] float sizeFor(float size) const {
        return m_look.largeText ? std::max(size, size * 0.6F + 8.4F) : size;
    }

    engine::Font m_regular;
    engine::Font m_bold;
    Blocks m_blocks;
    Look m_look;
    const Scene* m_scene = allScenes().data();
    Identity m_identity = Identity::Plain;
    Theme m_theme;
};

/// `rectOf` places each cell.
void drawPieceAt(Canvas& canvas, const Art& art, rules::PieceCells cells, rules::Block block,
                 const std::function<Rect(rules::Cell)>& rectOf);

} // namespace view
