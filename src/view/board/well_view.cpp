#include "view/board/well_view.hpp"

#include "view/board/blocks.hpp"

#include <algorithm>
#include <cmath>

namespace view {
namespace {

/// One of the lines around a frame. It lies inside a box that is `reach` larger than the frame.
struct Rim {
    Colour colour;
    float reach;
    float width;
};

/// The outermost comes first.
std::vector<Rim> rimsOf(const Art& art, float danger) {
    const Theme& theme = art.theme();
    const auto alarmed = [&](Colour calm) { return mix(calm, theme.danger, danger); };
    switch (art.identity()) {
    case Identity::Retro:
        return {{alarmed(theme.text), 6, 3}, {theme.well, 3, 3}, {alarmed(theme.wellRim), 0, 2}};
    case Identity::Master: return {{alarmed(Colour::hex(0xb4b9c8)), 5, 7}};
    default: return {{alarmed(theme.wellRim), 0, 2}};
    }
}

} // namespace

float glideOf(const rules::Game& game, float stepFraction) {
    const rules::FallProgress fall = game.fallProgress();
    const float share =
        (static_cast<float>(fall.elapsed) + stepFraction) / static_cast<float>(fall.interval);
    return game.canFall() ? std::min(share, 1.0F) : 0;
}

void WellView::drawFrame(float danger, std::span<const Rect> wings) const {
    const Theme& theme = m_art.theme();
    const float radius = m_art.identity() == Identity::Retro ? 0 : 10;
    const std::vector<Rim> rims = rimsOf(m_art, danger);
    std::vector<Rect> parts(wings.begin(), wings.end());
    parts.push_back(m_layout.well.grown(BoardLayout::rim));
    if (m_art.identity() == Identity::Plain) {
        for (const Rect& part : parts) {
            m_canvas.halo(part, rims.front().colour.faded(0.45F + 0.4F * danger), radius, 18);
        }
    }
    // Each part gets a whole rim, and the grounds then cover what lies inside another part.
    for (const Rim& rim : rims) {
        for (const Rect& part : parts) {
            m_canvas.outline(part.grown(rim.reach), rim.colour, radius, rim.width);
        }
    }
    for (const Rect& part : parts) {
        m_canvas.fill(part.grown(-2), &part == &parts.back() ? theme.well : theme.wing,
                      std::max(radius - 2, 0.0F));
    }
    if (danger > 0 && !m_art.look().highContrast) {
        const Rect& well = m_layout.well;
        m_canvas.fillFading({well.left, well.top, well.width, 6 * m_layout.cell},
                            theme.danger.faded(0.3F * danger), theme.danger.faded(0));
    }
}

void WellView::drawWarning(float danger) const {
    if (danger == 0) {
        return;
    }
    const std::string word = tr("DANGER");
    const TextStyle style =
        m_art.strong(17).in(m_art.theme().darkText.faded(danger)).aligned(Align::Centre);
    const float width = widthOf(word, style) + 20;
    const Rect tag{m_layout.well.right() + 5 - width, m_layout.well.top - 34, width, 24};
    m_canvas.fill(tag, m_art.theme().danger.faded(danger), 12);
    drawText(m_canvas, word, tag.centre(), style);
}

void WellView::drawSpawnMarks(const rules::Piece& piece, float danger) const {
    const Colour colour = m_art.theme().danger.faded(danger);
    for (const rules::Cell cell : piece.cells()) {
        const Rect rect = m_layout.rectOf(cell);
        const Rect cross = rect.grown(-0.3F * m_layout.cell);
        m_canvas.fill(rect.grown(-2), m_art.theme().well.faded(0.6F * danger), 5);
        m_canvas.line(cross.at(0, 0), cross.at(1, 1), 3, colour);
        m_canvas.line(cross.at(1, 0), cross.at(0, 1), 3, colour);
    }
}

void WellView::drawGrid() const {
    if (m_art.identity() != Identity::Plain) {
        return;
    }
    const Rect& well = m_layout.well;
    const float hairline = 1 / m_canvas.view().scale;
    const Colour colour = m_art.theme().grid;
    for (int column = 1; m_layout.rectOf({column, 0}).left < well.right(); ++column) {
        m_canvas.fill({m_layout.rectOf({column, 0}).left, well.top, hairline, well.height}, colour);
    }
    for (int row = 1; row < rules::visibleRows; ++row) {
        m_canvas.fill({well.left, m_layout.rectOf({0, row}).bottom(), well.width, hairline},
                      colour);
    }
}

void WellView::drawIncoming(int rows, int ready) const {
    for (int row = 0; row < std::min(rows, rules::visibleRows); ++row) {
        const Rect cell = m_layout.rectOf({0, row});
        m_canvas.fill({cell.left - 14, cell.top + 1, 8, cell.height - 2},
                      row < ready ? m_art.theme().danger : m_art.theme().gold, 2);
    }
}

void WellView::drawStack(const rules::Well& well, int greyRows) const {
    const int height = std::min(well.stackHeight(), m_layout.rowsDrawn);
    // Blocks are drawn from the top left, as a joined block reaches under those to its right and
    // below.
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < well.width(); ++x) {
            const auto isAlike = [&](rules::Cell cell) {
                return cell.x < well.width() && cell.y >= 0 && well.at(cell) == well.at({x, y}) &&
                       well.at(cell) != rules::Block::Garbage;
            };
            if (well.isFree({x, y})) {
                continue;
            }
            const rules::Block block = y < greyRows ? rules::Block::Garbage : well.at({x, y});
            if (m_art.identityOfBlocks() == Identity::Master) {
                drawMasterBlock(well, {x, y}, block);
            } else {
                m_art.drawBlock(m_canvas, block, m_layout.rectOf({x, y}),
                                Joins::around({x, y}, isAlike));
            }
        }
    }
    for (int x = 0; x < well.width(); ++x) {
        const auto isFilled = [x](const rules::Row& row) { return row[x] != rules::Block::Empty; };
        if (std::any_of(well.rows().begin() + m_layout.rowsDrawn, well.rows().end(), isFilled)) {
            drawText(m_canvas, "↑", m_layout.rectOf({x, m_layout.rowsDrawn}).at(0.5F, 0.7F),
                     m_art.strong(18).in(m_art.theme().danger).aligned(Align::Centre));
        }
    }
}

void WellView::drawPiece(const rules::Piece& piece, float glide) const {
    // The piece glides by whole pixels, or rounding could make the four blocks move apart.
    const float scale = m_canvas.view().scale;
    const Vec2 offset(0, std::floor(glide * m_layout.cell * scale) / scale);
    drawPieceAt(m_canvas, m_art, piece.cells(), rules::blockOf(piece.kind),
                [&](rules::Cell cell) { return m_layout.rectOf(cell).moved(offset); });
}

void WellView::drawTarget(const rules::Piece& piece, float strength) const {
    const Colour colour = m_art.colourOf(rules::blockOf(piece.kind)).faded(strength);
    for (const rules::Cell cell : piece.cells()) {
        m_canvas.outline(m_layout.rectOf(cell).grown(-1), colour, 4, 2);
        m_canvas.fill(m_layout.rectOf(cell).grown(-11), colour, 20);
    }
}

void WellView::drawOutline(const rules::Piece& piece, Colour colour) const {
    constexpr float radius = 4;
    const bool isBold = m_art.look().highContrast;
    for (const rules::Cell cell : piece.cells()) {
        const Rect rect = m_layout.rectOf(cell).grown(-1);
        m_canvas.fill(rect, colour.faded(0.14F), radius);
        m_canvas.outline(rect, colour.faded(isBold ? 1 : 0.8F), radius, isBold ? 3 : 1.6F);
    }
}

void WellView::drawMasterBlock(const rules::Well& well, rules::Cell cell,
                               rules::Block block) const {
    constexpr float line = 2;
    const Rect rect = m_layout.rectOf(cell);
    const Colour colour = m_art.colourOf(block);
    m_canvas.fillFading(rect, mix(colour, engine::black, 0.3F), mix(colour, engine::black, 0.52F));
    for (const auto& [step, edge] :
         {std::pair{rules::Cell{0, 1}, Rect{rect.left, rect.top, rect.width, line}},
          {{0, -1}, {rect.left, rect.bottom() - line, rect.width, line}},
          {{-1, 0}, {rect.left, rect.top, line, rect.height}},
          {{1, 0}, {rect.right() - line, rect.top, line, rect.height}}}) {
        if (well.isFree(cell + step)) {
            m_canvas.fill(edge, mix(m_art.theme().text, m_art.theme().accent, 0.35F));
        }
    }
}

} // namespace view
