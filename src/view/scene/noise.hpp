#pragma once

#include <cmath>
#include <cstdint>

namespace view {

/// Returns a number from 0 to 1 that looks random, and depends only on its arguments. Scenes are
/// made of these, so each one is the same at every launch and in every size of window.
constexpr float scatter(int index, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(index) * 0x9e37'79b1 +
                         static_cast<std::uint32_t>(seed) * 0x85eb'ca6b;
    bits = (bits ^ bits >> 15) * 0x2c1b'3c6d;
    bits = (bits ^ bits >> 12) * 0x297a'2d39;
    return static_cast<float>(bits >> 8) / (1 << 24);
}

/// Returns a smooth wave from 0 to 1, which takes a new height at each whole `x`.
inline float wander(float x, int seed) {
    const float start = std::floor(x);
    const float share = x - start;
    const auto index = static_cast<int>(start);
    return std::lerp(scatter(index, seed), scatter(index + 1, seed),
                     share * share * (3 - 2 * share));
}

} // namespace view
