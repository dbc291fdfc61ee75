#pragma once

#include "rules/game/game.hpp"
#include "view/board/board_layout.hpp"
#include "view/theme/art.hpp"

#include <span>

namespace view {

/// Returns how far below its row the falling piece is drawn, from 0 to 1. It leads toward the row
/// that it is about to enter, and only if that is free, so it never passes through the stack.
float glideOf(const rules::Game& game, float stepFraction);

/// Draws the well and what is in it.
class WellView {
public:
    WellView(Canvas& canvas, const Art& art, const BoardLayout& layout)
        : m_canvas(canvas), m_art(art), m_layout(layout) {}

    /// `danger` turns the rim red, from 0 to 1. The wings hold the hold and the queue. They reach
    /// under the well, and one rim runs around it all.
    void drawFrame(float danger, std::span<const Rect> wings = {}) const;
    /// Says the danger in a word, as the colour of the frame would not tell everyone.
    void drawWarning(float danger) const;
    /// Crosses the cells that must be free for this piece to spawn.
    void drawSpawnMarks(const rules::Piece& piece, float danger) const;
    void drawGrid() const;
    /// Draws a meter beside the well. The `ready` rows can rise at the next lock.
    void drawIncoming(int rows, int ready) const;
    /// The lowest `greyRows` rows have lost their colour. An arrow marks a column that has
    /// blocks above those drawn.
    void drawStack(const rules::Well& well, int greyRows = 0) const;
    void drawPiece(const rules::Piece& piece, float glide) const;
    void drawOutline(const rules::Piece& piece, Colour colour) const;

    /// Marks where a piece is to go, unlike its ghost. `strength` runs from 0 to 1.
    void drawTarget(const rules::Piece& piece, float strength) const;

private:
    /// Master's stack is dull beside its piece, and has a bright line along its surface.
    void drawMasterBlock(const rules::Well& well, rules::Cell cell, rules::Block block) const;

    Canvas& m_canvas;
    const Art& m_art;
    const BoardLayout& m_layout;
};

} // namespace view
