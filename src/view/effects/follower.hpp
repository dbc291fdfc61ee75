#pragma once

#include "engine/core/time.hpp"

#include <algorithm>

namespace view {

/// A value that follows its target at a steady speed.
struct Follower {
    Follower(float start, float pace) : value(start), target(start), millisPerUnit(pace) {}

    void advance(engine::Millis span) {
        const float step = static_cast<float>(span) / millisPerUnit;
        value = std::clamp(target, value - step, value + step);
    }
    [[nodiscard]] bool isMoving() const { return value != target; }

    float value;
    float target;
    float millisPerUnit;
};

} // namespace view
