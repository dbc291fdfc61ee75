#include "view/panels/gauges.hpp"

#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

namespace view {
namespace {

constexpr float gaugeLabelHeight = 20;
constexpr float meterHeight = 14;
constexpr float betweenGauges = 7;

TextStyle noteStyleOf(const Art& art, const Gauge& gauge) {
    return gauge.isGood ? art.strong(13).in(art.theme().good) : art.plain(13);
}

float heightOf(const Art& art, const Gauge& gauge, float size, float width) {
    return gaugeLabelHeight + size * 1.1F + (gauge.share ? meterHeight : 0) +
           paragraphHeight(gauge.note, width, noteStyleOf(art, gauge));
}

void drawGauge(Canvas& canvas, const Art& art, Rect rest, const Gauge& gauge, float size,
               Align align) {
    drawLabel(canvas, gauge.label, cutTop(rest, gaugeLabelHeight), art.label().aligned(align));
    drawLine(canvas, gauge.value, cutTop(rest, size * 1.1F), art.strong(size).aligned(align));
    if (gauge.share) {
        drawMeter(canvas, art, inset(cutTop(rest, meterHeight), 0, 4), *gauge.share);
    }
    drawParagraphWithin(canvas, gauge.note, rest.grown(0.1F),
                        noteStyleOf(art, gauge).aligned(align));
}

void drawGaugeRow(Canvas& canvas, const Art& art, const Rect& area, const Gauges& gauges) {
    drawCard(canvas, art, area);
    const std::vector<Rect> cells =
        gridIn(inset(area, 14, 9), gauges.size(), gauges.size(), area.width > 400 ? 18 : 6);
    constexpr float size = 25;
    float tallest = 0;
    for (const Gauge& gauge : gauges) {
        tallest = std::max(tallest, heightOf(art, gauge, size, cells.front().width));
    }
    const float spare = std::max(cells.front().height - tallest, 0.0F);
    for (std::size_t index = 0; index < gauges.size(); ++index) {
        drawGauge(canvas, art, inset(cells[index], 0, spare / 2), gauges[index], size,
                  Align::Centre);
    }
}

void drawGaugeColumn(Canvas& canvas, const Art& art, Rect area, const Gauges& gauges,
                     const GaugeStyle& style) {
    constexpr float padding = 13;
    const float side = area.width > 150 ? 18 : 10;
    const float width = area.width - 2 * side;
    const auto sizeOf = [&](const Gauge& gauge) {
        return style.hasLead && &gauge == gauges.data() ? 38.0F : 25.0F;
    };
    float height = 2 * padding - betweenGauges;
    for (const Gauge& gauge : gauges) {
        height += heightOf(art, gauge, sizeOf(gauge), width) + betweenGauges;
    }
    const Rect card = cutBottom(area, height);
    drawCard(canvas, art, card);
    Rect rest = inset(card, side, padding);
    for (const Gauge& gauge : gauges) {
        const Rect place = cutTop(rest, heightOf(art, gauge, sizeOf(gauge), width), betweenGauges);
        drawGauge(canvas, art, place, gauge, sizeOf(gauge), style.align);
    }
}

} // namespace

void drawGauges(Canvas& canvas, const Art& art, const Rect& area, const Gauges& gauges,
                const GaugeStyle& style) {
    if (gauges.empty()) {
        return;
    }
    if (style.isRow) {
        drawGaugeRow(canvas, art, area, gauges);
    } else {
        drawGaugeColumn(canvas, art, area, gauges, style);
    }
}

} // namespace view
