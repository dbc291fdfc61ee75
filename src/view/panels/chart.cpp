#include "view/panels/chart.hpp"

#include "view/layout/cuts.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace view {
namespace {

TextStyle tickStyle(const Art& art) {
    return art.plain(13);
}

/// Returns the smallest round step that cuts `span` into no more than `most` parts.
float roundStepFor(float span, float most, Axis::Unit unit) {
    const float least =
        std::max(span / std::max(most, 1.0F), unit == Axis::Unit::Decimal ? 0.1F : 1);
    if (unit == Axis::Unit::Seconds) {
        for (const float step :
             {1.F, 2.F, 5.F, 10.F, 15.F, 30.F, 60.F, 120.F, 300.F, 600.F, 1800.F}) {
            if (step >= least) {
                return step;
            }
        }
        return 3600 * std::ceil(least / 3600);
    }
    const float power = std::pow(10.0F, std::floor(std::log10(least)));
    for (const float factor : {1.F, 2.F, 5.F}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

/// Returns the lowest and the highest value along one axis, which is 0 for across and 1 for up.
std::pair<float, float> rangeOf(const Chart& chart, int dimension) {
    const Axis& axis = dimension == 0 ? chart.across : chart.up;
    std::vector<float> values;
    for (const std::optional<float> bound : {axis.from, axis.to}) {
        if (bound) {
            values.push_back(*bound);
        }
    }
    for (const Series& series : chart.series) {
        for (const Vec2 point : series.points) {
            values.push_back(point[dimension]);
        }
    }
    if (values.empty()) {
        return {0, 1};
    }
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high};
}

std::vector<float> ticksBetween(float low, float high, float step) {
    // The margin keeps a tick that a rounding error would put just beyond an end.
    constexpr float margin = 0.001F;
    std::vector<float> ticks;
    const auto last = static_cast<std::int64_t>(std::floor(high / step + margin));
    for (auto tick = static_cast<std::int64_t>(std::ceil(low / step - margin)); tick <= last;
         ++tick) {
        ticks.push_back(static_cast<float>(tick) * step);
    }
    return ticks;
}

void drawDot(Canvas& canvas, Vec2 centre, float size, Colour colour) {
    canvas.line(centre, centre, size, colour);
}

/// Tints the space between a piece of a line and the height `zero`, on either side of that.
void fillToZero(Canvas& canvas, Vec2 from, Vec2 to, float zero, Colour colour) {
    const Vec2 fromFoot(from.x, zero);
    const Vec2 toFoot(to.x, zero);
    if ((from.y - zero) * (to.y - zero) < 0) {
        const Vec2 crossing = glm::mix(from, to, (zero - from.y) / (to.y - from.y));
        canvas.triangle({from, crossing, fromFoot}, colour);
        canvas.triangle({crossing, to, toFoot}, colour);
    } else {
        canvas.triangle({from, to, fromFoot}, colour);
        canvas.triangle({fromFoot, to, toFoot}, colour);
    }
}

} // namespace

ChartLayout::ChartLayout(const Art& art, const Chart& chart, const Rect& area)
    : m_art(art), m_chart(chart), m_plot(area) {
    const bool hasLegend = std::ranges::any_of(
        chart.series, [](const Series& series) { return !series.name.empty(); });
    m_legend = cutTop(m_plot, hasLegend ? 20 : 0, 10);
    cutBottom(m_plot, 26);

    std::tie(m_low.y, m_high.y) = rangeOf(chart, 1);
    // Values that are all alike still need an axis of some length.
    const float span = std::max(m_high.y - m_low.y, std::abs(m_high.y) / 50);
    m_step.y = chart.up.step.value_or(
        roundStepFor(span, std::max(m_plot.height / 48, 2.0F), chart.up.unit));
    m_low.y = std::floor(m_low.y / m_step.y) * m_step.y;
    m_high.y = std::max(std::ceil(m_high.y / m_step.y) * m_step.y, m_low.y + m_step.y);

    float labelWidth = 0;
    for (const float tick : ticksBetween(m_low.y, m_high.y, m_step.y)) {
        labelWidth = std::max(labelWidth, widthOf(chart.up.format(tick), tickStyle(art)));
    }
    cutLeft(m_plot, labelWidth, 14);
    cutRight(m_plot, 8);

    std::tie(m_low.x, m_high.x) = rangeOf(chart, 0);
    m_high.x = std::max(m_high.x, m_low.x + 0.001F);
    m_step.x = roundStepFor(m_high.x - m_low.x, m_plot.width / 80, chart.across.unit);
}

Vec2 ChartLayout::placeOf(Vec2 value) const {
    const Vec2 share = (value - m_low) / (m_high - m_low);
    return m_plot.at(share.x, 1 - share.y);
}

void ChartLayout::draw(Canvas& canvas) const {
    drawAxes(canvas);
    drawLegend(canvas);
    for (const Series& series : m_chart.series) {
        drawSeries(canvas, series);
    }
    const std::vector<Vec2> places = markerPlaces();
    for (std::size_t index = 0; index < places.size(); ++index) {
        drawMarker(canvas, m_chart.markers[index], places[index]);
    }
}

void ChartLayout::drawAxes(Canvas& canvas) const {
    const TextStyle style = tickStyle(m_art);
    for (const float tick : ticksBetween(m_low.y, m_high.y, m_step.y)) {
        const Vec2 start = placeOf({m_low.x, tick});
        canvas.fill({start.x, start.y, m_plot.width, 1},
                    m_art.theme().cardEdge.faded(tick == 0 ? 1 : 0.5F));
        drawText(canvas, m_chart.up.format(tick), start - Vec2(14, 0), style.aligned(Align::Right));
    }
    const Vec2 end = m_plot.at(1, 1) + Vec2(8, 20);
    drawText(canvas, m_chart.endLabel, end, style.aligned(Align::Right));
    for (const float tick : ticksBetween(m_low.x, m_high.x, m_step.x)) {
        const std::string label = m_chart.across.format(tick);
        const float x = placeOf({tick, 0}).x;
        if (x + widthOf(label, style) / 2 + 12 < end.x - widthOf(m_chart.endLabel, style)) {
            drawText(canvas, label, {x, end.y}, style.aligned(Align::Centre));
        }
    }
}

void ChartLayout::drawSeries(Canvas& canvas, const Series& series) const {
    if (series.style == Series::Style::Dots) {
        for (const Vec2 point : series.points) {
            drawDot(canvas, placeOf(point), series.points.size() > 200 ? 3 : 7, series.colour);
        }
        return;
    }
    // A long game has far more points than the chart has pixels, so those that crowd are skipped.
    constexpr float leastStride = 3;
    std::vector<Vec2> places;
    for (const Vec2& point : series.points) {
        const Vec2 place = placeOf(point);
        if (series.style == Series::Style::Steps && !places.empty()) {
            places.emplace_back(place.x, places.back().y);
            places.push_back(place);
        } else if (places.empty() || place.x - places.back().x >= leastStride ||
                   &point == &series.points.back()) {
            places.push_back(place);
        }
    }
    const float zero = placeOf({0, std::clamp(0.0F, m_low.y, m_high.y)}).y;
    for (std::size_t index = 1; index < places.size(); ++index) {
        if (series.style == Series::Style::Area) {
            fillToZero(canvas, places[index - 1], places[index], zero, series.colour.faded(0.2F));
        }
        canvas.line(places[index - 1], places[index], 2.5F, series.colour);
    }
}

std::vector<Vec2> ChartLayout::markerPlaces() const {
    constexpr float room = 25;
    std::vector<Vec2> places;
    std::vector<Vec2> numbered;
    for (const Marker& marker : m_chart.markers) {
        Vec2 place = placeOf(marker.at);
        const float step = place.y > m_plot.centre().y ? -1 : 1;
        const auto isNear = [&place](Vec2 other) {
            return std::abs(other.x - place.x) < room && std::abs(other.y - place.y) < room;
        };
        while (std::ranges::any_of(numbered, isNear)) {
            place.y += step;
        }
        places.push_back(place);
        if (marker.text.size() == 1) {
            numbered.push_back(place);
        }
    }
    return places;
}

void ChartLayout::drawMarker(Canvas& canvas, const Marker& marker, Vec2 place) const {
    const TextStyle style = m_art.strong(13).in(m_art.theme().darkText).aligned(Align::Centre);
    if (marker.text.size() == 1) {
        drawDot(canvas, place, 24, marker.colour);
        drawText(canvas, marker.text, place, style);
        return;
    }
    drawDot(canvas, place, 13, marker.colour);
    if (!marker.text.empty()) {
        const Vec2 size(widthOf(marker.text, style) + 16, 22);
        const float side = place.x > m_plot.centre().x ? -1 : 1;
        const Vec2 centre(
            place.x + side * (size.x / 2 + 12),
            std::clamp(place.y, m_plot.top + 4, std::max(m_plot.bottom() - 4, m_plot.top + 4)));
        canvas.fill(Rect::around(centre, size), marker.colour, 11);
        drawText(canvas, marker.text, centre, style);
    }
}

void ChartLayout::drawLegend(Canvas& canvas) const {
    Vec2 pen(m_plot.left, m_legend.centre().y);
    for (const Series& series : m_chart.series) {
        if (series.name.empty()) {
            continue;
        }
        if (series.style == Series::Style::Dots) {
            drawDot(canvas, pen + Vec2(9, 0), 7, series.colour);
        } else {
            canvas.line(pen, pen + Vec2(13, 0), 2.5F, series.colour);
        }
        drawText(canvas, series.name, pen + Vec2(21, 0), tickStyle(m_art));
        pen.x += widthOf(series.name, tickStyle(m_art)) + 42;
    }
}

} // namespace view
