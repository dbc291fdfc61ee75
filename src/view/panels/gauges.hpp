#pragma once

#include "view/theme/art.hpp"

#include <optional>
#include <string>
#include <vector>

namespace view {

/// A figure that is shown during play.
struct Gauge {
    std::string label;
    std::string value;
    /// This says in words how the figure stands.
    std::string note{};
    /// Good news is drawn in a colour of its own.
    bool isGood = false;
    /// A gauge may have a meter, which runs from 0 to 1.
    std::optional<float> share{};
    /// Unless this is 0, the meter has so many separate steps.
    int steps = 0;
};

using Gauges = std::vector<Gauge>;

struct GaugeStyle {
    /// The gauges stand side by side on a card. Otherwise they stand on the scene, one below the
    /// other, at the bottom of the area.
    bool isRow = false;
    Align align = Align::Left;
    /// The first gauge is the one that matters most, and is larger.
    bool hasLead = false;
};

/// The ground is drawn apart, so that flying blocks can pass between it and the figures.
void drawGroundOfGauges(Canvas& canvas, const Art& art, const Rect& area, const Gauges& gauges,
                        const GaugeStyle& style);
void drawGauges(Canvas& canvas, const Art& art, const Rect& area, const Gauges& gauges,
                const GaugeStyle& style);

} // namespace view
