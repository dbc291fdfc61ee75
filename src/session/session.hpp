#pragma once

#include "engine/core/simulation.hpp"
#include "replay/recorder.hpp"
#include "session/countdown.hpp"
#include "session/sources/input_source.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace session {

enum class Phase : std::uint8_t { Countdown, Running, Paused, BetweenRounds, Over };

/// A game that others are waiting on never pauses, even if all of its own seats are played here.
enum class Pausing : std::uint8_t { IfAllAreHere, Never };

/// One to eight seats played in real time, each fed by an input source. A solo game is one seat.
///
/// It turns moments on the machine's clock into the time of the round, which stands still during a
/// countdown or a pause. Every call that takes a moment first advances to it, so stamped input
/// gives the same game at any frame rate. What names no seat concerns that of the replay's owner.
class Session {
public:
    /// There must be a source for each of the recorder's seats, or none at all: every seat is then
    /// played with keys.
    Session(replay::Recorder recorder, Millis now, Countdowns countdowns, InputSources sources = {},
            Pausing pausing = Pausing::IfAllAreHere);
    Session(const rules::GameSpec& spec, Millis now, Countdowns countdowns)
        : Session(replay::Recorder(replay::Header{spec}), now, countdowns) {}

    /// A direction or soft drop that is held through a countdown acts when that ends, already
    /// charged. Other presses do nothing unless the clock runs.
    void press(rules::Seat seat, rules::Action action, Millis at);
    void release(rules::Seat seat, rules::Action action, Millis at);
    void press(rules::Action action, Millis at) { press(ownSeat(), action, at); }
    void release(rules::Action action, Millis at) { release(ownSeat(), action, at); }
    /// A press and its release, for input that reports no releases. A soft drop is one step down.
    void tap(rules::Action action, Millis at);
    /// Where there is undo, it also takes back the end of a game.
    void undo(Millis at);
    void redo(Millis at);
    /// Ends the game as it stands.
    void resign() { make(rules::Resign{}); }
    /// This is for a session of one seat, whose opponents are in a room.
    void receiveGarbage(int rows) { make(rules::Garbage{rows}); }

    /// Only a game that allows positions takes it.
    void setUp(const rules::Position& position) { make(position); }
    void setHandling(const rules::Handling& handling) { make(handling); }

    /// Lets the clock run. If the program was stopped or the machine slept, it pauses instead of
    /// catching up, where it can.
    void advanceTo(Millis now);
    /// Advances, and then does the work of a frame: bots think, peers are heard and told, garbage
    /// arrives and rounds end.
    void update(Millis now);
    /// Lets go of every key and, unless someone plays from another machine, stops the clock.
    void pause(Millis at);
    void resume(Millis at);
    /// Tells the other machines that this player has gone, which forfeits a match that is open.
    void part();

    // These are for debugging a solo game. Each makes it easier, so it is then practice.

    /// The speed goes from real time to 4 and 16 times slower, and then to real time again.
    void cycleSlowMotion();
    [[nodiscard]] std::uint32_t slowdown() const { return m_clock.slowdown(); }
    /// Stops the game's clock but, unlike a pause, keeps the well in view and the keys working.
    void setFrozen(bool frozen, Millis at);
    [[nodiscard]] bool isFrozen() const { return m_isFrozen; }
    /// Freezes, then lets exactly this much game time pass.
    void step(rules::Time span, Millis at);
    /// The game time until the piece next moves or locks by itself, for `step`.
    [[nodiscard]] rules::Time stepsToNextChange() const;

    /// What the rules have reported since the last call, in this round.
    rules::Events takeEvents(rules::Seat seat);
    rules::Events takeEvents() { return takeEvents(ownSeat()); }

    [[nodiscard]] replay::Recorder& recorder() { return m_recorder; }
    [[nodiscard]] const replay::Recorder& recorder() const { return m_recorder; }
    [[nodiscard]] const replay::Header& header() const { return m_recorder.header(); }
    [[nodiscard]] const rules::Match& match() const { return m_recorder.match(); }
    [[nodiscard]] rules::Seat ownSeat() const { return header().own; }
    [[nodiscard]] const rules::Timeline& timeline() const { return m_recorder.timeline(); }
    [[nodiscard]] const rules::Game& game() const { return timeline().game(); }
    [[nodiscard]] replay::Kind kind() const { return m_recorder.result().kind; }

    [[nodiscard]] Phase phase() const;
    /// Whether every seat is played on this machine.
    [[nodiscard]] bool canPause() const { return m_canPause; }
    /// A sentence on why a seat has forfeited. It is empty if none has.
    [[nodiscard]] std::string trouble() const;
    /// Whether a bot wants another update at once.
    [[nodiscard]] bool isThinking() const;
    /// How much of the coming millisecond of play has passed. It shows in slow motion.
    [[nodiscard]] float stepFraction() const { return m_clock.fraction(); }
    /// In a countdown, the beats still to come: 3 at its start, falling smoothly to 0.
    [[nodiscard]] float countdownBeats() const;
    /// Whether the game is over 50 pieces or a minute long: too much to throw away on one key.
    [[nodiscard]] bool isLong() const;
    /// The real time until a solo game next changes by itself: a step down, a repeated shift or a
    /// beat of the countdown. It is `forever` if the clock stands still. Otherwise it is short
    /// enough that sleeping for it is never taken for a stall.
    [[nodiscard]] Millis timeToNextChange() const;

private:
    [[nodiscard]] SeatInPlay inPlay(rules::Seat seat) {
        return {m_recorder, seat, m_events.at(seat)};
    }
    [[nodiscard]] InputSource& sourceOf(rules::Seat seat) const { return *m_sources.at(seat); }
    [[nodiscard]] Millis longestGap() const;
    [[nodiscard]] Millis sinceRoundEnded(Millis now) const;

    void make(const rules::Move& move) { m_recorder.make(move, m_events.at(ownSeat())); }
    void beginCountdown(Millis length, Millis at);
    void advanceCountdown(Millis now);
    void beginRunning(Millis at);
    void runClock(Millis at);
    void stopClock(Phase phase, Millis at);
    void advanceRound(Millis now);
    void letPass(rules::Time span);
    void halt(Millis at);
    void letGoOfKeys();
    void followRound(Millis now);
    void beginRound(Millis now);

    replay::Recorder m_recorder;
    InputSources m_sources;
    bool m_canPause;
    std::vector<rules::Events> m_events;
    Countdowns m_countdowns;
    Countdown m_countdown;
    engine::Simulation m_clock;
    Phase m_phase = Phase::Countdown;
    Millis m_stoppedAt;
    bool m_isFrozen = false;
    int m_round = 0;
    /// The clock of the round. A bot may lag behind it, and a tapped soft drop runs ahead of it.
    rules::Time m_roundTime;
};

} // namespace session
