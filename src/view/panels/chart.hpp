#pragma once

#include "view/theme/art.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace view {

struct Axis {
    enum class Unit : std::uint8_t {
        /// Ticks fall on whole numbers only.
        Count,
        Decimal,
        /// Ticks fall on round numbers of seconds and minutes.
        Seconds,
    };

    Unit unit = Unit::Count;
    /// Words a tick's value, with its unit.
    std::function<std::string(float)> format;
    /// The axis reaches at least from the one to the other, if they are given.
    std::optional<float> from{};
    std::optional<float> to{};
    /// Without this distance between the ticks of the upright axis, a round one is chosen.
    std::optional<float> step{};
};

struct Series {
    enum class Style : std::uint8_t {
        Line,
        /// The space between the line and 0 is tinted.
        Area,
        /// The value holds until the next point.
        Steps,
        Dots,
    };

    Style style;
    Colour colour;
    /// The points go from left to right.
    std::vector<Vec2> points;
    /// A series with a name is in the legend.
    std::string name{};
};

/// A dot that stands out. Its text is drawn on it if that is short, and otherwise beside it.
struct Marker {
    Vec2 at;
    Colour colour;
    std::string text{};
};

struct Chart {
    Axis across;
    Axis up;
    /// This stands at the right end of the bottom axis, and names its unit: "40 lines".
    std::string endLabel;
    std::vector<Series> series{};
    std::vector<Marker> markers{};
};

/// Where a chart's values fall in a rectangle. The upright axis is widened to round numbers.
class ChartLayout {
public:
    /// The chart must outlive this.
    ChartLayout(const Art& art, const Chart& chart, const Rect& area);

    [[nodiscard]] Vec2 placeOf(Vec2 value) const;
    /// A marker that would touch a numbered one stands above or below it.
    [[nodiscard]] std::vector<Vec2> markerPlaces() const;
    void draw(Canvas& canvas) const;

private:
    void drawAxes(Canvas& canvas) const;
    void drawSeries(Canvas& canvas, const Series& series) const;
    void drawMarker(Canvas& canvas, const Marker& marker, Vec2 place) const;
    void drawLegend(Canvas& canvas) const;

    const Art& m_art;
    const Chart& m_chart;
    Rect m_legend;
    Rect m_plot;
    Vec2 m_low{0, 0};
    Vec2 m_high{0, 0};
    /// This is the distance between two ticks on each axis.
    Vec2 m_step{1, 1};
};

} // namespace view
