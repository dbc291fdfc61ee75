#pragma once

#include <algorithm>

namespace engine {

/// How far `value` has come from `from` to `to`, kept within 0 and 1.
constexpr float progress(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Starts fast and settles. It takes 0 to 0 and 1 to 1.
constexpr float easeOut(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

} // namespace engine
