#include "engine/window/refresh_timer.hpp"

#include <algorithm>

namespace engine {

using namespace std::chrono_literals;

void RefreshTimer::observe(const SwapReport& report) {
    // A thousand frames on time undo what one late frame did to the margin.
    constexpr Clock::duration marginGrowth = 1ms;
    constexpr Clock::duration marginDecay = 1us;

    m_lastRefresh = report.lastRefresh;
    if (!m_frame || report.isPending) {
        return;
    }
    const bool wasReadyInTime = m_frame->end <= m_frame->target - m_margin / 2;
    const bool wasShownLate = report.lastRefresh > m_frame->target + m_period / 2;
    if (wasReadyInTime && wasShownLate) {
        m_margin = std::min(m_margin + marginGrowth, m_period);
    } else {
        m_margin = std::max(m_margin - marginDecay, leastMargin);
    }
    m_frame.reset();
}

void RefreshTimer::noteFrame(Clock::time_point start, Clock::time_point end) {
    constexpr int decayDivisor = 64;
    m_drawingTime =
        std::max(std::min(end - start, m_period), m_drawingTime - m_drawingTime / decayDivisor);
    m_lastDrawingTime = end - start;
    m_frame = PendingFrame{m_lastRefresh + m_period, end};
}

bool RefreshTimer::allowsFrameAt(Clock::time_point now) const {
    // A refresh that lies ahead is on some other clock, and says nothing.
    const bool isOnOtherClock = now < m_lastRefresh - m_period;
    return !isPending() && !isTooLateAt(now) && (now >= latestStart() || isOnOtherClock);
}

RefreshTimer::Clock::time_point RefreshTimer::nextChanceAfter(Clock::time_point now) const {
    if (!isPending() && isTooLateAt(now)) {
        return m_lastRefresh + m_period;
    }
    if (!isPending()) {
        const Clock::duration phase = ((now - latestStart()) % m_period + m_period) % m_period;
        return now + (m_period - phase);
    }
    const Clock::time_point expected = m_frame->target + (latestStart() - m_lastRefresh);
    if (now < expected) {
        return std::min(expected, now + 2 * m_period);
    }
    // Nothing wakes the loop when a late frame is shown, so it has to ask. A frame that is this
    // late belongs to a hidden window.
    const bool isHidden = now - m_frame->end > 100ms;
    return now + (isHidden ? 50ms : 1ms);
}

bool RefreshTimer::isTooLateAt(Clock::time_point now) const {
    // Once the refresh is past and no report tells of it, the display is idle, and takes a frame at
    // any time. A game too slow for the display is always late, and must draw all the same.
    const Clock::duration timeLeft = m_lastRefresh + m_period - now;
    return timeLeft > Clock::duration() && timeLeft < std::min(m_lastDrawingTime, m_period / 2);
}

RefreshTimer::Clock::time_point RefreshTimer::latestStart() const {
    return m_lastRefresh + m_period - std::min(m_drawingTime + m_margin, m_period);
}

} // namespace engine
