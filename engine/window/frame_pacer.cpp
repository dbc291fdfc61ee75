#include "engine/window/frame_pacer.hpp"

#include <algorithm>

namespace engine {

void FramePacer::setRate(int framesPerSecond) {
    m_period = Clock::duration(std::chrono::seconds(1)) / std::max(framesPerSecond, 1);
}

bool FramePacer::admits(Clock::time_point start, bool urgent) {
    const bool due = start >= m_nextFrame;
    if (due) {
        // Counting from the deadline keeps late wake-ups from lowering the rate. Frames that
        // were missed altogether are not made up for.
        const bool missedOne = start - m_nextFrame >= m_period;
        m_nextFrame = (missedOne ? start : m_nextFrame) + m_period;
    }
    m_frameOwed = !due && !urgent;
    return !m_frameOwed;
}

std::optional<FramePacer::Clock::time_point> FramePacer::nextRound(Clock::time_point start,
                                                                   Millis delay) const {
    if (delay == nextFrame) {
        return m_nextFrame;
    }
    const Clock::time_point asked = start + std::chrono::milliseconds(delay);
    if (m_frameOwed) {
        return std::min(asked, m_nextFrame);
    }
    return delay == forever ? std::nullopt : std::optional(asked);
}

} // namespace engine
