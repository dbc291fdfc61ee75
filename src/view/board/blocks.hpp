#pragma once

#include "engine/gl/canvas.hpp"
#include "view/theme/look.hpp"

#include <map>

namespace view {

/// Which neighbours of a block are part of the same shape.
struct Joins {
    bool right = false;
    bool below = false;
    /// The corner is the neighbour between the other two.
    bool corner = false;

    /// `belongs` says whether a cell is part of the shape.
    template <typename Predicate>
    static Joins around(rules::Cell cell, Predicate belongs) {
        return {belongs(cell + rules::Cell{1, 0}), belongs(cell + rules::oneDown),
                belongs(cell + rules::Cell{1, -1})};
    }

    static Joins within(const rules::PieceCells& cells, rules::Cell cell) {
        return around(cell,
                      [&cells](rules::Cell other) { return std::ranges::count(cells, other) > 0; });
    }
};

/// Draws single blocks in any of the styles.
class Blocks {
public:
    /// Throws FileError.
    explicit Blocks(const engine::Path& glass) : m_glass(engine::loadPng(glass)) {}

    /// A skin is 8, 9 or 12 squares side by side. Throws FileError, and then there is no skin.
    void loadSkin(const engine::Path& file);
    /// `rect` is a square.
    void draw(engine::Canvas& canvas, const Look& look, rules::Block block,
              const engine::Rect& rect, Joins joins) const;

private:
    [[nodiscard]] const engine::Texture& pictureFor(const Look& look, int side) const;

    engine::Image m_glass;
    std::optional<engine::Image> m_skin;
    /// There is a picture for each size in use, so that blocks are drawn pixel for pixel.
    mutable std::map<std::tuple<int, BlockStyle, Vision>, engine::Texture> m_pictures;
};

/// Draws a block of large pixels in one ink. The three pieces that are their own mirror images have
/// a pale core, so that two inks are enough.
void drawRetroBlock(engine::Canvas& canvas, rules::Block block, engine::Colour ink,
                    const engine::Rect& rect);

} // namespace view
