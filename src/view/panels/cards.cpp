#include "view/panels/cards.hpp"

#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"
#include "view/theme/theme.hpp"

#include <algorithm>

namespace view {

void drawCard(Canvas& canvas, const Art& art, const Rect& card) {
    canvas.fill(card, art.theme().card, cardRadius);
    canvas.outline(card, art.theme().cardEdge, cardRadius, 1);
}

void drawCard(Canvas& canvas, const Art& art, const Rect& card, bool focused) {
    if (!focused) {
        drawCard(canvas, art, card);
        return;
    }
    canvas.halo(card, art.theme().accent.faded(0.7F), cardRadius, 16);
    canvas.fill(card, art.theme().card, cardRadius);
    canvas.outline(card, art.theme().accent, cardRadius, 3);
}

Rect insideTitledCard(const Rect& card) {
    return Rect::between(card.at(0, 0) + Vec2(cardPadding, 46),
                         card.at(1, 1) - Vec2(cardPadding, 16));
}

Rect drawTitledCard(Canvas& canvas, const Art& art, const Rect& card, std::string_view title) {
    drawCard(canvas, art, card);
    drawLabel(canvas, title,
              {card.left + cardPadding, card.top + 14, card.width - 2 * cardPadding, 26},
              art.label());
    return insideTitledCard(card);
}

void drawButton(Canvas& canvas, const Art& art, const Rect& rect, std::string_view label,
                std::string_view keyCap, bool focused) {
    const Theme& theme = art.theme();
    canvas.fill(rect, focused ? theme.accent : theme.groove, 11);
    Rect rest = inset(rect, 16, 0);
    if (!keyCap.empty()) {
        const TextStyle style =
            art.plain(13).in(focused ? theme.darkText : theme.quietText).aligned(Align::Right);
        drawLine(canvas, keyCap, cutRight(rest, widthOf(keyCap, style), 10), style);
    }
    drawLine(canvas, label, rest, art.strong(18).in(focused ? theme.darkText : theme.text));
}

void drawRowFocus(Canvas& canvas, const Art& art, const Rect& row) {
    canvas.fill(row, art.theme().focus, 9);
    canvas.outline(row, art.theme().accent, 9, 1.5F);
}

void drawMeter(Canvas& canvas, const Art& art, const Rect& rect, float share) {
    canvas.fill(rect, art.theme().groove, rect.height);
    canvas.fill({rect.left, rect.top, rect.width * share, rect.height}, art.theme().accent,
                rect.height);
}

void drawFigureList(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures) {
    const float pitch =
        std::min(30.0F, area.height / static_cast<float>(std::max<std::size_t>(figures.size(), 1)));
    const float size = std::min(16.0F, pitch * 0.75F);
    Rect rest = area;
    for (const auto& [label, value] : figures) {
        const TextStyle valueStyle = art.strong(size).aligned(Align::Right);
        Rect line = cutTop(rest, pitch);
        drawLine(canvas, value, cutRight(line, widthOf(value, valueStyle), 8), valueStyle);
        drawLine(canvas, label, line, art.plain(size));
    }
}

void drawFigureGrid(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures,
                    std::size_t columns) {
    const std::vector<Rect> cells = gridIn(area, figures.size(), columns, 8);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        Rect cell = Rect::around(cells[index].centre(), {cells[index].width, 52});
        drawLine(canvas, figures[index].second, cutTop(cell, 32), art.strong(28));
        drawLabel(canvas, figures[index].first, cell, art.label());
    }
}

} // namespace view
