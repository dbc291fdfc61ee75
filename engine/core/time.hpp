#pragma once

#include <cstdint>
#include <limits>

namespace engine {

/// A moment or a span in milliseconds. Moments wrap around every 49.7 days, so never compare two
/// with `<`: use the functions below.
using Millis = std::uint32_t;

/// This delay lasts until something happens.
inline constexpr Millis forever = std::numeric_limits<Millis>::max();
/// This delay ends as soon as the frame rate allows.
inline constexpr Millis nextFrame = 0;

/// The answer is right while the two moments are less than 24.8 days apart.
constexpr bool isBefore(Millis a, Millis b) {
    return static_cast<std::int32_t>(a - b) < 0;
}

/// The span from one moment to another, or 0 if `to` is the earlier one.
constexpr Millis elapsed(Millis from, Millis to) {
    return isBefore(to, from) ? 0 : to - from;
}

/// A clock that never jumps back and keeps running while the machine is suspended.
Millis currentTime();

} // namespace engine
