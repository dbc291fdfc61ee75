#pragma once

#include "engine/core/simulation.hpp"
#include "replay/recorder.hpp"

#include <vector>

namespace session {

using engine::Millis;

enum class Phase : std::uint8_t { Countdown, Running, Paused, Over };

struct Countdowns {
    Millis atStart = 1500;
    Millis onResume = 900;
};
inline constexpr Countdowns noCountdowns{0, 0};

/// A game played in real time. It turns moments on the machine's clock into the game's own time,
/// which stands still during a countdown or a pause. Every call that takes a moment first
/// advances to it, so stamped input gives the same game at any frame rate.
class Session {
public:
    Session(replay::Recorder recorder, Millis now, Countdowns countdowns);
    Session(const rules::GameSpec& spec, Millis now, Countdowns countdowns)
        : Session(replay::Recorder(replay::Header{spec}), now, countdowns) {}

    /// A direction or soft drop held through a countdown acts when it ends, already
    /// charged; other presses in a countdown or a pause do nothing.
    void press(rules::Action action, Millis at);
    void release(rules::Action action, Millis at);
    /// A press and its release, for input that reports no releases. A soft drop is one step down.
    void tap(rules::Action action, Millis at);
    /// Where there is undo, it also takes back the end of a game.
    void undo(Millis at);
    void redo(Millis at);
    /// Ends the game as it stands.
    void resign() { m_recorder.make(rules::Resign{}, m_events); }
    /// Only a forgiving mode takes it.
    void setUp(const rules::Position& position) { m_recorder.make(position, m_events); }
    void setHandling(const rules::Handling& handling) { m_recorder.make(handling, m_events); }
    /// If the program was stopped or the machine slept, this pauses instead of catching up.
    void advanceTo(Millis now);

    /// Lets go of every key.
    void pause(Millis at);
    void resume(Millis at);

    // For debugging. Each of these makes a game easier, so it is then practice.
    /// Real time, then 4 and 16 times slower, then real time again.
    void cycleSlowMotion();
    [[nodiscard]] std::uint32_t slowdown() const { return m_clock.slowdown(); }
    /// Stops the game's clock but, unlike a pause, keeps the well in view and the keys working.
    void setFrozen(bool frozen, Millis at);
    [[nodiscard]] bool isFrozen() const { return m_frozen; }
    /// Freezes, then lets exactly this much game time pass.
    void step(rules::Time span, Millis at);
    /// The game time until the piece next moves or locks by itself, for `step`.
    [[nodiscard]] rules::Time stepsToNextChange() const;
    [[nodiscard]] replay::Kind kind() const { return m_recorder.result().kind; }

    /// What the rules have reported since the last call.
    rules::Events takeEvents();

    [[nodiscard]] const rules::Game& game() const { return timeline().game(); }
    [[nodiscard]] const rules::Timeline& timeline() const { return m_recorder.timeline(); }
    [[nodiscard]] replay::Recorder& recorder() { return m_recorder; }
    [[nodiscard]] const replay::Recorder& recorder() const { return m_recorder; }
    [[nodiscard]] Phase phase() const { return game().isOver() ? Phase::Over : m_phase; }
    /// How much of the coming millisecond of play has passed. It shows in slow motion.
    [[nodiscard]] float stepFraction() const { return m_clock.fraction(); }
    /// In a countdown, the beats still to come: 3 at its start, falling smoothly to 0.
    [[nodiscard]] float countdownBeats() const;
    /// Over 50 pieces or a minute: too much to throw away on one key.
    [[nodiscard]] bool isLong() const;
    /// Real time until the game next changes by itself: a step down, a repeated shift or a
    /// beat of the countdown. `forever` if its clock stands still. Otherwise it is short enough
    /// that sleeping for it is never taken for a stall.
    [[nodiscard]] Millis timeToNextChange() const;

private:
    void beginCountdown(Millis length, Millis at);
    void advanceCountdown(Millis now);
    void beginRunning(Millis at);
    void advanceGame(Millis now);
    void halt();
    void send(rules::Action action, rules::KeyChange change);
    void letPass(rules::Time span);
    void letGoOfKeys();

    replay::Recorder m_recorder;
    rules::Events m_events;
    Phase m_phase = Phase::Countdown;
    bool m_frozen = false;

    engine::Simulation m_clock;
    /// Steps that a tap has taken ahead of the clock.
    rules::Time m_stepsAhead = 0;

    engine::Simulation m_countdown;
    Millis m_resumeCountdown;
    Millis m_countdownEnd = 0;
    std::uint32_t m_beatsLeft = 0;
    /// In the order pressed, since the newest direction wins.
    std::vector<rules::Action> m_heldInCountdown;
};

} // namespace session
