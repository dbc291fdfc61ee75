#pragma once

#include "engine/core/simulation.hpp"
#include "rules/game/game.hpp"

#include <cstdint>

namespace session {

using engine::Millis;

enum class Phase : std::uint8_t { Countdown, Running, Paused, Over };

/// Turns moments on the machine's clock into time of play, which stands still during a pause and a
/// countdown. A solo game has one, and so has a room that runs without a network, so both pause
/// alike. Its phase is never Over, since it knows nothing of the game.
class PlayClock {
public:
    /// A stall is a long gap between two calls, as when the machine has slept. A game that others
    /// have played on through it must catch up.
    enum class OnStall : std::uint8_t { Pause, CatchUp };

    /// A longer gap is a stall.
    static constexpr Millis longestGap = 1000;

    /// The clock begins paused.
    PlayClock(Millis now, OnStall onStall);

    struct Progress {
        bool hasEndedCountdown = false;
        bool hasPausedItself = false;
        rules::Time passed = 0;
    };
    Progress advanceTo(Millis now);

    /// A countdown has three beats. One of no length ends at the next advance.
    void countDown(Millis length, Millis at);
    void run(Millis at);
    void pause();

    /// A frozen clock is in the phase Running, but lets no time pass.
    void setFrozen(bool isFrozen, Millis at);
    void setSlowdown(std::uint32_t factor) { m_time.setSlowdown(factor); }

    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool isFrozen() const { return m_isFrozen; }
    [[nodiscard]] std::uint32_t slowdown() const { return m_time.slowdown(); }
    /// Returns how much of the coming millisecond of play has passed. It shows in slow motion.
    [[nodiscard]] float fraction() const { return m_time.fraction(); }
    /// Returns the number that a countdown shows, which falls smoothly from 3. It is 0 outside one.
    [[nodiscard]] float beatsLeft() const;
    /// Returns the real time until the next beat of a countdown, or else until this much time of
    /// play has passed. That is `forever` if the clock stands still. Otherwise it is so short that
    /// sleeping for it is never taken for a stall.
    [[nodiscard]] Millis timeUntil(rules::Time span) const;

private:
    [[nodiscard]] Millis catchUpLimit() const;
    Progress pauseForStall();

    OnStall m_onStall;
    Phase m_phase = Phase::Paused;
    bool m_isFrozen = false;
    engine::Simulation m_time;
    engine::Simulation m_beats;
    std::uint32_t m_beatsLeft = 0;
    /// Play begins at this exact moment, which may lie between two calls.
    Millis m_countdownEnd = 0;
};

} // namespace session
