#pragma once

#include "engine/core/simulation.hpp"

#include <cstdint>

namespace session {

using engine::Millis;

/// How long the countdowns of a session are. One of 0 is left out.
struct Countdowns {
    Millis atStart = 1500;
    Millis onResume = 900;
};

inline constexpr Countdowns noCountdowns{0, 0};

/// Counts three beats in real time.
class Countdown {
public:
    /// A longer gap between two calls than `longestGap` is a stall.
    Countdown(Millis length, Millis now, Millis longestGap)
        : m_beats(length >= beatCount ? length / beatCount : 1, now, longestGap),
          m_beatsLeft(length >= beatCount ? beatCount : 0),
          m_end(now + length / beatCount * beatCount) {}

    /// Returns whether there was a stall.
    bool advanceTo(Millis now) {
        const auto [beats, stalled] = m_beats.advanceTo(now);
        m_beatsLeft = beats < m_beatsLeft ? m_beatsLeft - beats : 0;
        return stalled;
    }

    [[nodiscard]] bool isOver() const { return m_beatsLeft == 0; }
    /// The exact moment of its end, which may lie between two calls.
    [[nodiscard]] Millis end() const { return m_end; }
    /// This is 3 at the start, and falls smoothly to 0.
    [[nodiscard]] float beatsLeft() const {
        return static_cast<float>(m_beatsLeft) - m_beats.fraction();
    }
    [[nodiscard]] Millis timeToNextBeat() const { return m_beats.timeUntil(1); }

private:
    static constexpr std::uint32_t beatCount = 3;

    engine::Simulation m_beats;
    std::uint32_t m_beatsLeft;
    Millis m_end;
};

} // namespace session
