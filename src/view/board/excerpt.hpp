#pragma once

#include "rules/game/game.hpp"
#include "view/theme/art.hpp"

#include <span>

namespace view {

/// One placement, and the cells that there is something to say about.
struct Excerpt {
    /// The game is as it was before the piece locked.
    const rules::Game& game;
    rules::Piece piece;
    std::span<const rules::Cell> marks{};
    /// A dim stack lets the piece stand out.
    bool dimsStack = true;
};

/// Draws the well in the middle of `area`, with at least this many of the rows around the piece.
void drawExcerpt(Canvas& canvas, const Art& art, const Rect& area, const Excerpt& excerpt,
                 int leastRows, Colour rim);

} // namespace view
