#include "view/panels/gauges.hpp"

#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <cmath>
#include <ranges>

namespace view {
namespace {

constexpr float gaugeLabelHeight = 20;
constexpr float meterHeight = 16;
/// Retro's gauges each have a box, which is this much larger.
constexpr float boxMargin = 7;

struct PlacedGauge {
    const Gauge& gauge;
    Rect bounds;
    TextStyle valueStyle;
};

TextStyle noteStyleOf(const Art& art, const Gauge& gauge) {
    return gauge.isGood ? art.strong(14).in(art.theme().good) : art.plain(14);
}

float valueHeightOf(const Gauge& gauge, const TextStyle& style) {
    return gauge.value.empty() ? 0 : style.size * 1.1F;
}

float heightOf(const Art& art, const Gauge& gauge, const TextStyle& valueStyle, float width) {
    return gaugeLabelHeight + valueHeightOf(gauge, valueStyle) + (gauge.share ? meterHeight : 0) +
           paragraphHeight(gauge.note, width, noteStyleOf(art, gauge));
}

std::vector<PlacedGauge> placedInRow(const Art& art, const Rect& area, const Gauges& gauges) {
    const TextStyle style = art.strong(25).aligned(Align::Centre);
    const std::vector<Rect> cells =
        gridIn(inset(area, 14, 9), gauges.size(), gauges.size(), area.width > 400 ? 18 : 6);
    float tallest = 0;
    for (const Gauge& gauge : gauges) {
        tallest = std::max(tallest, heightOf(art, gauge, style, cells.front().width));
    }
    const float spare = std::max(cells.front().height - tallest, 0.0F);
    std::vector<PlacedGauge> placed;
    for (const Gauge& gauge : gauges) {
        placed.push_back({gauge, inset(cells[placed.size()], 0, spare / 2), style});
    }
    return placed;
}

TextStyle leadStyleOf(const Art& art) {
    switch (art.identity()) {
    case Identity::Master: return art.strong(96).in(art.theme().accent);
    case Identity::Retro: return art.strong(32);
    default: return art.strong(42);
    }
}

std::vector<PlacedGauge> placedInColumn(const Art& art, const Rect& area, const Gauges& gauges,
                                        const GaugeStyle& style, float scale) {
    const bool hasBoxes = art.identity() == Identity::Retro;
    const float gap = hasBoxes ? 2 * boxMargin + 10 : 11 * scale;
    Rect rest = hasBoxes ? inset(area, boxMargin + 8, boxMargin) : inset(area, 5, 3);
    std::vector<PlacedGauge> placed;
    for (const Gauge& gauge : gauges | std::views::reverse) {
        const bool isLead = style.hasLead && &gauge == gauges.data();
        TextStyle value = (isLead ? leadStyleOf(art) : art.strong(28)).aligned(style.align);
        value.size *= scale;
        placed.push_back(
            {gauge, cutBottom(rest, heightOf(art, gauge, value, rest.width), gap), value});
    }
    return placed;
}

std::vector<PlacedGauge> placedIn(const Art& art, const Rect& area, const Gauges& gauges,
                                  const GaugeStyle& style) {
    if (gauges.empty()) {
        return {};
    }
    if (style.isRow) {
        return placedInRow(art, area, gauges);
    }
    std::vector<PlacedGauge> full = placedInColumn(art, area, gauges, style, 1);
    return full.back().bounds.top >= area.top ? full
                                              : placedInColumn(art, area, gauges, style, 0.7F);
}

void drawSteps(Canvas& canvas, const Art& art, const Rect& area, int steps, float share) {
    const std::vector<Rect> cells = gridIn(area, steps, steps, 2);
    for (int step = 0; step < steps; ++step) {
        const bool isLit = step < std::lround(share * static_cast<float>(steps));
        canvas.fill(cells[step], isLit ? art.theme().accent : art.theme().groove);
    }
}

void drawGauge(Canvas& canvas, const Art& art, const PlacedGauge& placed) {
    const auto& [gauge, bounds, valueStyle] = placed;
    Rect rest = bounds;
    drawLabel(canvas, gauge.label, cutTop(rest, gaugeLabelHeight),
              art.label().aligned(valueStyle.align));
    drawLine(canvas, gauge.value, cutTop(rest, valueHeightOf(gauge, valueStyle)), valueStyle);
    if (gauge.share && gauge.steps > 0) {
        drawSteps(canvas, art, cutTop(rest, meterHeight), gauge.steps, *gauge.share);
    } else if (gauge.share) {
        drawMeter(canvas, art, inset(cutTop(rest, meterHeight), 0, 5), *gauge.share);
    }
    drawParagraphWithin(canvas, gauge.note, rest.grown(0.1F),
                        noteStyleOf(art, gauge).aligned(valueStyle.align));
}

} // namespace

void drawGroundOfGauges(Canvas& canvas, const Art& art, const Rect& area, const Gauges& gauges,
                        const GaugeStyle& style) {
    const std::vector<PlacedGauge> placed = placedIn(art, area, gauges, style);
    if (placed.empty()) {
        return;
    }
    if (style.isRow) {
        drawCard(canvas, art, area);
    } else if (art.identity() == Identity::Retro) {
        for (const PlacedGauge& each : placed) {
            const Rect box = inset(each.bounds, -boxMargin - 5, -boxMargin);
            canvas.fill(box, art.theme().well);
            canvas.outline(box, art.theme().text, 0, 3);
        }
    } else {
        // The shadow keeps to the side of the well, and so does not change with a figure's width.
        Rect all = Rect::between(placed.back().bounds.at(0, 0), placed.front().bounds.at(1, 1));
        drawShadow(canvas, art,
                   style.align == Align::Right ? cutRight(all, std::min(all.width, 120.0F)) : all,
                   90);
    }
}

void drawGauges(Canvas& canvas, const Art& art, const Rect& area, const Gauges& gauges,
                const GaugeStyle& style) {
    for (const PlacedGauge& placed : placedIn(art, area, gauges, style)) {
        drawGauge(canvas, art, placed);
    }
}

} // namespace view
