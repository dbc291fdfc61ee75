#include "engine/window/frame_pacer.hpp"

#include <algorithm>
#include <utility>

namespace engine {
namespace {

/// This stands in for the rate of a display that does not say.
constexpr double usualRefreshRate = 60;

FramePacer::Clock::duration periodOf(double hertz) {
    return std::chrono::duration_cast<FramePacer::Clock::duration>(
        std::chrono::duration<double>(1 / std::max(hertz, 1.0)));
}

} // namespace

FramePacer::FramePacer(SwapChain& chain) : m_chain(chain) {
    rereadRefreshRate();
    chooseMode();
}

void FramePacer::setPacing(FramePacing pacing) {
    m_pacing = pacing;
    chooseMode();
}

void FramePacer::setFocused(bool focused) {
    m_focused = focused;
    if (m_mode != Mode::Timed) {
        chooseMode();
    }
}

void FramePacer::rereadRefreshRate() {
    m_refreshRate = m_chain.refreshRate();
    m_timer.setPeriod(refreshPeriod());
}

void FramePacer::notePress(Clock::time_point at) {
    if (!m_pressWaiting) {
        m_pressWaiting = at;
    }
}

bool FramePacer::admits(Clock::time_point start) {
    readReport();
    // A cap of half the display's rate should give every second refresh, whatever the jitter.
    const Clock::duration slack = m_mode == Mode::Timed ? refreshPeriod() / 2 : Clock::duration();
    const bool isDue = start + slack >= m_nextFrame;
    const bool beatsCap = m_pressWaiting && m_mode != Mode::Counted;
    const bool displayIsReady = m_mode != Mode::Timed || m_timer.allowsFrameAt(start);

    m_frameOwed = !displayIsReady || !(isDue || beatsCap);
    if (m_frameOwed) {
        return false;
    }
    if (isDue) {
        // Counting from the deadline keeps late wake-ups from lowering the rate. Frames that
        // were missed altogether are not made up for.
        const bool missedOne = start - m_nextFrame >= framePeriod();
        m_nextFrame = (missedOne ? start : m_nextFrame) + framePeriod();
    }
    m_pressAdmitted = std::exchange(m_pressWaiting, std::nullopt);
    return true;
}

void FramePacer::noteFrame(Clock::time_point start, Clock::time_point drawn,
                           Clock::time_point end) {
    if (m_mode == Mode::Timed) {
        m_timer.noteFrame(start, end);
        m_pressPending = m_pressAdmitted;
        return;
    }
    if (m_pressAdmitted) {
        m_pressToPresent = end - *m_pressAdmitted;
    }
    // Such a driver spins until the refresh, and the frame's input grows old meanwhile. But the end
    // of its wait tells when the refresh was, so the next wait can be slept instead.
    constexpr std::chrono::microseconds longestWithoutWait{500};
    if (m_mode == Mode::Counted && end - drawn > longestWithoutWait) {
        m_timer.noteFrame(start, drawn);
        m_timer.observe({.lastRefresh = end});
        m_nextFrame = m_timer.latestStart() + (framePeriod() - refreshPeriod());
    }
}

std::optional<FramePacer::Clock::time_point> FramePacer::nextRound(Clock::time_point start,
                                                                   Millis delay) const {
    const bool isTimed = m_mode == Mode::Timed;
    const Clock::time_point nextChance = isTimed ? m_timer.nextChanceAfter(start) : m_nextFrame;
    if (delay == nextFrame) {
        return nextChance;
    }
    const Clock::time_point asked = start + std::chrono::milliseconds(delay);
    // A pending frame is looked at again, since only a fresh report tells when it was shown.
    if (m_frameOwed || (isTimed && m_timer.isPending())) {
        return std::min(asked, nextChance);
    }
    return delay == forever ? std::nullopt : std::optional(asked);
}

void FramePacer::chooseMode() {
    const bool hasReports = m_chain.report().has_value();
    // Without reports there is no telling that a swap would block, as it does for a second in a
    // window that XWayland has hidden. A window without the focus may be such a one.
    const bool wantsVsync = m_pacing.vsync && (m_focused || hasReports);
    const bool canWait = m_chain.setVsync(wantsVsync);
    if (!wantsVsync || !canWait) {
        m_mode = Mode::Immediate;
    } else {
        m_mode = hasReports ? Mode::Timed : Mode::Counted;
    }
}

void FramePacer::readReport() {
    if (m_mode != Mode::Timed) {
        return;
    }
    const std::optional<SwapReport> report = m_chain.report();
    if (!report) {
        chooseMode();
        return;
    }
    m_timer.observe(*report);
    if (m_pressPending && !report->isPending) {
        m_pressToPresent = report->lastRefresh - *m_pressPending;
        m_pressPending.reset();
    }
}

FramePacer::Clock::duration FramePacer::refreshPeriod() const {
    return periodOf(m_refreshRate.value_or(usualRefreshRate));
}

FramePacer::Clock::duration FramePacer::framePeriod() const {
    const Clock::duration byCap = periodOf(m_pacing.frameCap);
    const bool mustKeepToDisplay = m_pacing.vsync && m_mode != Mode::Timed;
    return mustKeepToDisplay ? std::max(byCap, refreshPeriod()) : byCap;
}

} // namespace engine
