#pragma once

#include <chrono>
#include <functional>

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

/// This is told now and then how far a long job has come, from 0 to 1, and says whether to go on.
using Proceeds = std::function<bool(double)>;

} // namespace bot
