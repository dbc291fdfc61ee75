#pragma once

#include "replay/recorder.hpp"
#include "session/input_source.hpp"
#include "session/play_clock.hpp"

#include <cstdint>
#include <memory>
#include <utility>

namespace session {

/// How long the countdowns of a session are. One of 0 is left out.
struct Countdowns {
    Millis atStart = 1500;
    Millis onResume = 900;
};

inline constexpr Countdowns noCountdowns{0, 0};

/// One game that is played in real time: a solo game, or one player's side of a round in a room.
///
/// Each key comes with the moment at which it was pressed, and the game is first advanced to that
/// moment. So the same keys give the same game, however often the screen is drawn.
class Session {
public:
    Session(replay::Recorder recorder, Millis now, Countdowns countdowns,
            std::unique_ptr<InputSource> source = std::make_unique<KeySource>(),
            PlayClock::OnStall onStall = PlayClock::OnStall::Pause);
    Session(const rules::GameSpec& spec, Millis now, Countdowns countdowns)
        : Session(replay::Recorder(replay::Header{spec}), now, countdowns) {}

    /// A direction or soft drop that is down when a countdown ends acts then, already charged.
    /// Other presses do nothing unless the clock runs.
    void press(rules::Action action, Millis at);
    void release(rules::Action action, Millis at);
    /// A press and its release, for input that reports no releases. A soft drop is one step down.
    void tap(rules::Action action, Millis at);
    /// Where there is undo, it also takes back the end of a game.
    void undo(Millis at);
    void redo(Millis at);
    /// Ends the game as it stands.
    void resign() { inPlay().make(rules::Resign{}); }
    void receiveGarbage(int rows) { inPlay().make(rules::Garbage{rows}); }

    /// Whether a game that is still going on would count, so that help would spoil it.
    [[nodiscard]] bool mayBeRanked() const {
        return kind() == replay::Kind::Game && !game().isOver() && !timeline().hasUndo();
    }
    /// Returns the game so far, for the analysis board. It can then no longer be ranked.
    replay::SharedReplay replayToAnalyse() {
        if (mayBeRanked()) {
            m_recorder.noteAssistance();
        }
        return m_recorder.replay();
    }
    void setHandling(const rules::Handling& handling) { inPlay().make(handling); }

    void advanceTo(Millis now);
    void letGoOfKeys() { m_source->letGo(inPlay()); }
    /// Lets go of every key, and stops the clock.
    void pause(Millis at);
    void resume(Millis at);

    // These are for debugging a solo game. Each makes it easier, so it is then practice.

    /// The speed goes from real time to 4 and 16 times slower, and then to real time again.
    void cycleSlowMotion();
    /// Stops the game's clock but, unlike a pause, keeps the well in view and the keys working.
    void setFrozen(bool frozen, Millis at);
    /// Freezes, then lets exactly this much game time pass.
    void step(rules::Time span, Millis at);
    /// The game time until the piece next moves or locks by itself, for `step`.
    [[nodiscard]] rules::Time stepsToNextChange() const;

    /// Returns what the rules have reported since the last call.
    rules::Events takeEvents() { return std::exchange(m_events, {}); }

    [[nodiscard]] replay::Recorder& recorder() { return m_recorder; }
    [[nodiscard]] const replay::Recorder& recorder() const { return m_recorder; }
    [[nodiscard]] const replay::Header& header() const { return m_recorder.header(); }
    [[nodiscard]] const rules::Timeline& timeline() const { return m_recorder.timeline(); }
    [[nodiscard]] const rules::Game& game() const { return timeline().game(); }
    [[nodiscard]] replay::Kind kind() const { return m_recorder.result().kind; }

    [[nodiscard]] const PlayClock& clock() const { return m_clock; }
    [[nodiscard]] Phase phase() const { return game().isOver() ? Phase::Over : m_clock.phase(); }
    [[nodiscard]] bool isThinking() const {
        return phase() == Phase::Running && m_source->isThinking();
    }
    /// Whether the game is over 50 pieces or a minute long: too much to throw away on one key.
    [[nodiscard]] bool isLong() const;
    /// Returns how long the program may sleep before the game changes by itself: by a step down, a
    /// repeated shift or a beat of the countdown.
    [[nodiscard]] Millis timeToNextChange() const;

private:
    [[nodiscard]] GameInPlay inPlay() { return {m_recorder, m_events}; }
    void letPass(rules::Time span);
    void halt();

    replay::Recorder m_recorder;
    std::unique_ptr<InputSource> m_source;
    rules::Events m_events;
    Millis m_countdownOnResume;
    PlayClock m_clock;
    /// The time that the game should have reached. A bot may lag behind it, and a tapped soft drop
    /// runs ahead of it.
    rules::Time m_time;
};

} // namespace session
