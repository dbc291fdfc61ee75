#pragma once

#include "console/terminal/terminal.hpp"
#include "rules/game/game.hpp"

#include <string>

namespace console {

/// Draws a well and what is in it, with two characters for a cell.
class WellText {
public:
    /// `corner` is the top left of the frame.
    WellText(Terminal& terminal, Spot corner, int width)
        : m_terminal(terminal), m_corner(corner), m_width(width) {}

    void drawFrame(Ink ink) const;
    void drawStack(const rules::Well& well, bool isDim) const;
    void drawPiece(const rules::Piece& piece) const;

    /// Marks where a piece is to go.
    void drawOutline(const rules::Piece& piece, bool isFaint = false) const;

    void drawCursor(rules::Cell cell) const;
    /// Draws a meter of garbage that is waiting, on the frame.
    void drawIncoming(int rows) const;
    /// Draws the stack, the falling piece, and a meter of the garbage that is waiting.
    void drawGame(const rules::Game& game, bool withGhost) const;

private:
    [[nodiscard]] Spot spotOf(rules::Cell cell) const;

    Terminal& m_terminal;
    Spot m_corner;
    int m_width;
};

/// Names the hold and the previews by their letters.
std::string piecesInViewOf(const rules::Game& game);

} // namespace console
