#pragma once

#include "view/panels/chart.hpp"

#include <cmath>
#include <cstdint>
#include <string>

namespace screens {

/// The axes that the charts of games have in common. Times are in seconds.

inline view::Axis countAxis() {
    return {view::Axis::Unit::Count,
            [](float value) { return engine::groupedDigits(std::lround(value)); }};
}

inline view::Axis clockAxis() {
    return {view::Axis::Unit::Seconds, [](float seconds) {
                return engine::clockText(static_cast<std::uint32_t>(std::lround(seconds)) * 1000);
            }};
}

/// `unit` is written straight after each number.
inline view::Axis decimalAxis(const std::string& unit) {
    return {view::Axis::Unit::Decimal,
            [unit](float value) { return engine::decimalText(value, 1) + unit; }};
}

inline view::Axis fromZero(view::Axis axis) {
    axis.from = 0;
    return axis;
}

} // namespace screens
