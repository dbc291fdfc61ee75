#pragma once

#include "breakout/court.hpp"
#include "engine/ui/widget.hpp"

namespace breakout {

/// A brick that is flying apart.
struct Debris {
    static constexpr float lifeSeconds = 0.8F;

    Brick brick;
    float seconds = 0;
};

/// What there is to draw: a moment between two steps.
struct Scene {
    Court before{};
    Court now{};
    /// The fraction runs from 0 at `before` to 1 at `now`.
    float fraction = 1;
    std::vector<Debris> debris{};
};

void drawScene(engine::Canvas& canvas, const engine::Theme& theme, const Scene& scene);

} // namespace breakout
