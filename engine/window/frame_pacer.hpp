#pragma once

#include "engine/core/time.hpp"

#include <chrono>
#include <optional>

namespace engine {

/// Decides which rounds draw, and when the next round begins.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    void setRate(int framesPerSecond);

    /// Whether the round that began at `start` draws. An urgent one always does.
    bool admits(Clock::time_point start, bool urgent);
    /// When to follow that round, given the delay that Game::update asked for. Empty is never.
    [[nodiscard]] std::optional<Clock::time_point> nextRound(Clock::time_point start,
                                                             Millis delay) const;

private:
    Clock::duration m_period{};
    Clock::time_point m_nextFrame;
    /// The last round was too early to draw, so what it changed is not on screen yet.
    bool m_frameOwed = false;
};

} // namespace engine
