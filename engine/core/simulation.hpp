#pragma once

#include "engine/core/time.hpp"

#include <cstdint>

namespace engine {

/// Turns a clock into steps of a fixed length, so that results never depend on the frame rate.
///
///     for (auto steps = simulation.advanceTo(now).steps; steps > 0; --steps) { step(); }
///     draw(mix(previous, current, simulation.fraction()));
class Simulation {
public:
    static constexpr Millis defaultCatchUpLimit = 1000;

    /// `interval` must not be 0. Of a longer gap than `catchUpLimit`, the excess is dropped.
    Simulation(Millis interval, Millis now, Millis catchUpLimit = defaultCatchUpLimit);

    struct Progress {
        std::uint32_t steps = 0;
        /// The gap was over the limit: the process was stopped, or the machine slept.
        bool stalled = false;
    };
    /// The steps that have fallen due since the last call. A moment in the past gives none.
    Progress advanceTo(Millis now);

    /// Keeps the fraction, so that what is drawn does not jump.
    void setInterval(Millis interval);
    /// Makes time pass `factor` times slower; 1 is real time. Keeps the fraction.
    void setSlowdown(std::uint32_t factor);
    void pause() { m_paused = true; }
    void resume(Millis now);
    /// Resumes and drops the fraction, so that a whole step begins at `now`.
    void restart(Millis now);

    [[nodiscard]] Millis interval() const { return m_interval; }
    [[nodiscard]] std::uint32_t slowdown() const { return m_slowdown; }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    /// How much of the coming step has passed, from 0 up to 1.
    [[nodiscard]] float fraction() const;
    /// Returns the time from the last advance until so many more steps are due. It is `forever`
    /// during a pause.
    [[nodiscard]] Millis timeUntil(std::uint32_t steps) const;

private:
    [[nodiscard]] std::uint64_t stepLength() const {
        return std::uint64_t{m_interval} * m_slowdown;
    }
    void setPace(Millis interval, std::uint32_t slowdown);

    Millis m_interval = 1;
    Millis m_catchUpLimit;
    Millis m_now;
    std::uint32_t m_slowdown = 1;
    /// Real milliseconds that have not yet made a whole step.
    std::uint64_t m_leftOver = 0;
    bool m_paused = false;
};

} // namespace engine
