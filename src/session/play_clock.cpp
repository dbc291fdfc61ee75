#include "session/play_clock.hpp"

#include "replay/checked_entry.hpp"

#include <algorithm>

namespace session {

PlayClock::PlayClock(Millis now, OnStall onStall)
    : m_onStall(onStall), m_time(1, now, catchUpLimit()), m_beats(1, now) {
    pause();
}

PlayClock::Progress PlayClock::advanceTo(Millis now) {
    const bool wasCounting = m_phase == Phase::Countdown;
    if (wasCounting) {
        const auto [beats, stalled] = m_beats.advanceTo(now);
        if (stalled && m_onStall == OnStall::Pause) {
            return pauseForStall();
        }
        m_beatsLeft -= std::min(beats, m_beatsLeft);
        if (m_beatsLeft == 0) {
            run(m_countdownEnd);
        }
    }
    if (m_phase != Phase::Running) {
        return {};
    }
    const auto [steps, stalled] = m_time.advanceTo(now);
    if (stalled && m_onStall == OnStall::Pause) {
        return pauseForStall();
    }
    return {.hasEndedCountdown = wasCounting, .passed = steps};
}

void PlayClock::countDown(Millis length, Millis at) {
    constexpr std::uint32_t beatCount = 3;
    const Millis beat = length / beatCount;
    pause();
    m_phase = Phase::Countdown;
    m_beats = engine::Simulation(std::max<Millis>(beat, 1), at, catchUpLimit());
    m_beatsLeft = beat > 0 ? beatCount : 0;
    m_countdownEnd = at + beat * beatCount;
}

void PlayClock::run(Millis at) {
    pause();
    m_phase = Phase::Running;
    if (!m_isFrozen) {
        m_time.resume(at);
    }
}

void PlayClock::pause() {
    m_phase = Phase::Paused;
    m_time.pause();
}

void PlayClock::setFrozen(bool isFrozen, Millis at) {
    m_isFrozen = isFrozen;
    if (m_phase == Phase::Running) {
        run(at);
    }
}

float PlayClock::beatsLeft() const {
    return m_phase == Phase::Countdown ? static_cast<float>(m_beatsLeft) - m_beats.fraction() : 0;
}

Millis PlayClock::timeUntil(rules::Time span) const {
    const Millis wait = m_phase == Phase::Countdown ? m_beats.timeUntil(1) : m_time.timeUntil(span);
    // Half of the gap leaves a sleeper as long again to wake up late.
    return wait == engine::forever ? wait : std::min(wait, longestGap / 2);
}

Millis PlayClock::catchUpLimit() const {
    return m_onStall == OnStall::Pause ? longestGap : replay::longestLead;
}

PlayClock::Progress PlayClock::pauseForStall() {
    pause();
    return {.hasPausedItself = true};
}

} // namespace session
