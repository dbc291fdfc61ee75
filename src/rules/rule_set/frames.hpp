#pragma once

#include "rules/rule_set/rule_set.hpp"

#include <cstdint>

/// Frames within the clock of milliseconds. A frame runs in the first whole millisecond at or after
/// its exact moment, so frames never drift, and a display's own rate plays no part.
namespace rules {

/// The machines that these rules come from ran at 60.0988 and 59.84 frames a second. A rate is a
/// whole number of frames in this many milliseconds.
inline constexpr std::int64_t frameRateSpan = 10'000'000;

constexpr std::int64_t frameRateOf(Timing timing) {
    switch (timing) {
    case Timing::Retro: return 600'988;
    case Timing::Master: return 598'400;
    default: return 0;
    }
}

constexpr int frameAt(Time time, Timing timing) {
    return static_cast<int>(time * frameRateOf(timing) / frameRateSpan);
}

/// The timing must be one that counts frames.
constexpr Time timeOfFrame(int frame, Timing timing) {
    const std::int64_t rate = frameRateOf(timing);
    return static_cast<Time>((frame * frameRateSpan + rate - 1) / rate);
}

/// Rules give their delays in milliseconds, at 60 frames a second as players count them.
constexpr int framesIn(Time span) {
    return static_cast<int>((span * 60 + 500) / 1000);
}

/// A piece gains `gain` in each frame, and falls a row for each `threshold` that it has gained.
struct FrameGravity {
    int gain = 0;
    int threshold = 1;

    /// Lets one frame pass, and returns the rows that are due. `gained` keeps what is left over.
    constexpr int advance(std::uint16_t& gained) const {
        const int total = gained + gain;
        gained = static_cast<std::uint16_t>(total % threshold);
        return total / threshold;
    }
};

} // namespace rules
