#include "console/terminal/well_text.hpp"

#include "engine/sys/language.hpp"
#include "notation/notation.hpp"

#include <algorithm>

namespace console {
namespace {

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) {
        result += text;
    }
    return result;
}

} // namespace

void WellText::drawFrame(Ink ink) const {
    m_terminal.write(m_corner, "┌" + repeated("──", m_width) + "┐", ink);
    for (int row = m_corner.row + 1; row <= m_corner.row + rules::visibleRows; ++row) {
        m_terminal.write({m_corner.column, row}, "│" + repeated("  ", m_width) + "│", ink);
        m_terminal.write({m_corner.column + 1, row}, repeated(" .", m_width), ink::quiet);
    }
    m_terminal.write({m_corner.column, m_corner.row + rules::visibleRows + 1},
                     "└" + repeated("──", m_width) + "┘", ink);
}

void WellText::drawStack(const rules::Well& well, bool isDim) const {
    const auto drawCell = isDim ? drawGhost : drawBlock;
    for (int y = 0; y < well.stackHeight(); ++y) {
        for (int x = 0; x < well.width(); ++x) {
            if (!well.isFree({x, y})) {
                drawCell(m_terminal, spotOf({x, y}), well.at({x, y}));
            }
        }
    }
}

void WellText::drawPiece(const rules::Piece& piece) const {
    // There is one line above the well, so a piece that is wholly above that is shown on the way
    // in.
    const int rowsTooHigh = std::max(piece.lowestRow() - (rules::visibleRows - 1), 0);
    for (const rules::Cell cell : piece.moved({0, -rowsTooHigh}).cells()) {
        drawBlock(m_terminal, spotOf(cell), rules::blockOf(piece.kind));
    }
}

void WellText::drawOutline(const rules::Piece& piece, bool isFaint) const {
    for (const rules::Cell cell : piece.cells()) {
        m_terminal.write(
            spotOf(cell), "()",
            {hueOf(rules::blockOf(piece.kind)), isFaint ? Ink::Weight::Dim : Ink::Weight::Bold});
    }
}

void WellText::drawCursor(rules::Cell cell) const {
    m_terminal.write(spotOf(cell), "><", ink::accent);
}

void WellText::drawIncoming(int rows) const {
    for (int y = 0; y < std::min(rows, rules::visibleRows); ++y) {
        m_terminal.write({m_corner.column, spotOf({0, y}).row}, "█", ink::alarm);
    }
}

void WellText::drawGame(const rules::Game& game, bool withGhost) const {
    if (game.stackVisibility() > 0) {
        drawStack(game.well(), game.stackVisibility() <= 50);
    }
    drawIncoming(game.garbageQueue().rows());
    const std::optional<rules::Piece> piece = game.piece();
    if (piece && withGhost && game.allowsGhost()) {
        for (const rules::Cell cell : game.well().landing(*piece).cells()) {
            drawGhost(m_terminal, spotOf(cell), rules::blockOf(piece->kind));
        }
    }
    if (piece) {
        drawPiece(*piece);
    }
}

/// Whatever is above the well is drawn over the top of its frame.
Spot WellText::spotOf(rules::Cell cell) const {
    return {m_corner.column + 1 + 2 * cell.x,
            m_corner.row + std::max(rules::visibleRows - cell.y, 0)};
}

std::string piecesInViewOf(const rules::Game& game) {
    const std::string next =
        fmt::format("{} {}", engine::tr("NEXT"),
                    game.previews().empty() ? "-" : notation::lettersOf(game.previews()));
    return game.rules().hasHold() ? fmt::format("{} {} · {}", engine::tr("HOLD"),
                                                notation::letterOf(game.hold()), next)
                                  : next;
}

} // namespace console
