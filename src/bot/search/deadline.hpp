#pragma once

#include <chrono>

namespace bot {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;
inline constexpr Deadline noDeadline = Deadline::max();

/// This length keeps a slice under 2 ms, together with the work that follows a search.
inline constexpr std::chrono::microseconds sliceLength{900};

inline Deadline sliceFromNow() {
    return Clock::now() + sliceLength;
}

inline bool hasCome(Deadline deadline) {
    return deadline != noDeadline && Clock::now() >= deadline;
}

} // namespace bot
