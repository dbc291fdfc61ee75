#include "engine/core/simulation.hpp"

#include <algorithm>
#include <stdexcept>

namespace engine {

Simulation::Simulation(Millis interval, Millis now, Millis catchUpLimit)
    : m_catchUpLimit(catchUpLimit), m_now(now) {
    setInterval(interval);
}

Simulation::Progress Simulation::advanceTo(Millis now) {
    if (m_paused) {
        return {};
    }
    // Only a slightly earlier moment is in the past. Anything else is the far side of a long gap.
    const bool inPast = m_now - now <= m_catchUpLimit;
    const Millis gap = inPast ? 0 : now - m_now;
    m_now += gap;
    m_leftOver += std::min(gap, m_catchUpLimit);
    const auto steps = static_cast<std::uint32_t>(m_leftOver / stepLength());
    m_leftOver %= stepLength();
    return {steps, gap > m_catchUpLimit};
}

void Simulation::setInterval(Millis interval) {
    setPace(interval, m_slowdown);
}

void Simulation::setSlowdown(std::uint32_t factor) {
    setPace(m_interval, factor);
}

void Simulation::setPace(Millis interval, std::uint32_t slowdown) {
    if (interval == 0 || slowdown == 0) {
        throw std::invalid_argument("a simulation's interval and slowdown must be at least 1");
    }
    const std::uint64_t oldLength = stepLength();
    m_interval = interval;
    m_slowdown = slowdown;
    m_leftOver = m_leftOver * stepLength() / oldLength;
}

void Simulation::resume(Millis now) {
    if (m_paused) {
        m_paused = false;
        m_now = now;
    }
}

void Simulation::restart(Millis now) {
    m_paused = false;
    m_now = now;
    m_leftOver = 0;
}

Millis Simulation::timeUntil(std::uint32_t steps) const {
    const std::uint64_t span = steps == 0 ? 0 : steps * stepLength() - m_leftOver;
    return m_paused || span > forever ? forever : static_cast<Millis>(span);
}

float Simulation::fraction() const {
    return static_cast<float>(m_leftOver) / static_cast<float>(stepLength());
}

} // namespace engine
