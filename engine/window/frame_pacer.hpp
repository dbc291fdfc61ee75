#pragma once

#include "engine/core/time.hpp"
#include "engine/core/window.hpp"
#include "engine/window/refresh_timer.hpp"
#include "engine/window/swap_chain.hpp"

#include <chrono>
#include <cstdint>
#include <optional>

namespace engine {

/// Decides which rounds draw, and when the next round begins.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    /// The swap chain must outlive it.
    explicit FramePacer(SwapChain& chain);

    void setPacing(FramePacing pacing);
    void setFocused(bool focused);
    /// Call this whenever the window may be on another monitor.
    void rereadRefreshRate();

    /// The player has pressed something, and is waiting to see the result.
    void notePress(Clock::time_point at);
    /// Whether the round that began at `start` draws.
    bool admits(Clock::time_point start);
    /// Notes an admitted round that found something to draw. The swap chain says when it was
    /// `drawn`, and has returned at `end`.
    void noteFrame(Clock::time_point start, Clock::time_point drawn, Clock::time_point end);
    /// Returns when the next round is due, if ever, given the delay that Game::update asked for.
    [[nodiscard]] std::optional<Clock::time_point> nextRound(Clock::time_point start,
                                                             Millis delay) const;

    [[nodiscard]] std::optional<double> refreshRate() const { return m_refreshRate; }
    /// Returns how long the last press that changed the picture took to reach the screen.
    [[nodiscard]] std::optional<Clock::duration> pressToPresent() const { return m_pressToPresent; }

private:
    enum class Mode : std::uint8_t {
        /// Nothing waits for the display, so a press is drawn at once.
        Immediate,
        /// With vsync but no reports, no more frames are made than the display can show. If a
        /// swap waits for the refresh, the next frame begins just before the one after that.
        Counted,
        /// With vsync and reports, the RefreshTimer decides.
        Timed,
    };

    void chooseMode();
    void readReport();
    [[nodiscard]] Clock::duration refreshPeriod() const;
    [[nodiscard]] Clock::duration framePeriod() const;

    SwapChain& m_chain;
    FramePacing m_pacing;
    bool m_focused = true;
    std::optional<double> m_refreshRate;
    Mode m_mode = Mode::Immediate;
    RefreshTimer m_timer;

    /// The frame cap allows the next frame from this moment.
    Clock::time_point m_nextFrame;
    /// The last round was too early to draw, so what it changed is not on screen yet.
    bool m_frameOwed = false;

    /// The oldest press at each stage of its way to the screen.
    std::optional<Clock::time_point> m_pressWaiting;
    std::optional<Clock::time_point> m_pressAdmitted;
    std::optional<Clock::time_point> m_pressPending;
    std::optional<Clock::duration> m_pressToPresent;
};

} // namespace engine
