#pragma once

#include "engine/core/simulation.hpp"
#include "rules/game.hpp"

namespace play {

using engine::Millis;

enum class Phase : std::uint8_t { Countdown, Running, Paused, Over };

struct Countdowns {
    Millis atStart = 1500;
    Millis onResume = 900;
};
inline constexpr Countdowns noCountdowns{0, 0};

/// A game played in real time. It turns moments on the machine's clock into the game's own time,
/// which stands still during a countdown or a pause.
class Session {
public:
    Session(const rules::Setup& setup, Millis now, Countdowns countdowns);

    /// A direction or soft drop held through a countdown acts when it ends; other presses in a
    /// countdown or a pause do nothing.
    void press(rules::Action action, Millis at);
    void release(rules::Action action, Millis at);
    /// If the program was stopped or the machine slept, this pauses instead of catching up.
    void advanceTo(Millis now);

    /// Lets go of every key.
    void pause(Millis at);
    void resume(Millis at);

    // For debugging.
    void setSlowdown(std::uint32_t factor);
    [[nodiscard]] std::uint32_t slowdown() const;
    /// Stops the game's clock but, unlike a pause, keeps the well in view and the keys working.
    void setFrozen(bool frozen, Millis at);
    [[nodiscard]] bool isFrozen() const;
    /// Freezes, then lets exactly this much game time pass.
    void step(rules::Time span, Millis at);

    /// What the rules have reported since the last call.
    rules::Events takeEvents();

    [[nodiscard]] const rules::Game& game() const;
    [[nodiscard]] Phase phase() const;
    /// In a countdown, the beats still to come: 3 at its start, falling smoothly to 0.
    [[nodiscard]] float countdownBeats() const;
    /// Over 50 pieces or a minute: too much to throw away on one key.
    [[nodiscard]] bool isLong() const;
    /// Real time until the game next changes by itself: a step down, a repeated shift or a
    /// beat of the countdown. `forever` if its clock stands still.
    [[nodiscard]] Millis timeToNextChange() const;
};

} // namespace play
