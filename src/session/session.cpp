#include "session/session.hpp"

#include <algorithm>
#include <utility>

namespace session {
namespace {

using rules::Action;
using rules::KeyChange;

constexpr std::uint32_t countdownBeatCount = 3;
/// A longer gap between two calls is a stall.
constexpr Millis catchUpLimit = 1000;
/// Leaves a sleeper as long again to wake up late.
constexpr Millis longestSleep = catchUpLimit / 2;

constexpr int longGamePieces = 50;
constexpr rules::Time longGameTime = 60'000;

constexpr rules::ActionSet heldActions(Action::Left, Action::Right, Action::SoftDrop);

} // namespace

Session::Session(replay::Recorder recorder, Millis now, Countdowns countdowns)
    : m_recorder(std::move(recorder)), m_clock(1, now, catchUpLimit),
      m_countdown(1, now, catchUpLimit), m_resumeCountdown(countdowns.onResume) {
    m_clock.pause();
    letGoOfKeys(); // A game that was saved or taken over may have some down.
    beginCountdown(countdowns.atStart, now);
}

void Session::press(Action action, Millis at) {
    advanceTo(at);
    if (phase() == Phase::Running) {
        send(action, KeyChange::Press);
    } else if (phase() == Phase::Countdown && heldActions.contains(action)) {
        m_heldInCountdown.push_back(action);
    }
}

void Session::release(Action action, Millis at) {
    advanceTo(at);
    std::erase(m_heldInCountdown, action);
    send(action, KeyChange::Release);
}

void Session::tap(Action action, Millis at) {
    press(action, at);
    if (action == Action::SoftDrop && phase() == Phase::Running) {
        // The clock makes up for one tap at most, so a flood of them cannot hold the game still.
        m_stepsAhead = game().softDropInterval();
        letPass(m_stepsAhead);
    }
    release(action, at);
}

void Session::undo(Millis at) {
    advanceTo(at);
    if (timeline().hasUndo() && (phase() == Phase::Running || phase() == Phase::Over)) {
        m_recorder.make(rules::Undo{}, m_events);
        m_clock.pause(); // It has not been wound on since the game ended.
        beginRunning(at);
    }
}

void Session::redo(Millis at) {
    advanceTo(at);
    if (timeline().hasUndo() && phase() == Phase::Running) {
        m_recorder.make(rules::Redo{}, m_events);
    }
}

void Session::advanceTo(Millis now) {
    if (phase() == Phase::Countdown) {
        advanceCountdown(now);
    }
    if (phase() == Phase::Running) {
        advanceGame(now);
    }
}

void Session::pause(Millis at) {
    advanceTo(at);
    halt();
}

void Session::resume(Millis at) {
    advanceTo(at);
    if (phase() == Phase::Paused) {
        beginCountdown(m_resumeCountdown, at);
    }
}

void Session::cycleSlowMotion() {
    constexpr std::uint32_t slowest = 16;
    m_clock.setSlowdown(slowdown() == slowest ? 1 : slowdown() * 4);
    m_recorder.noteAssistance();
}

void Session::setFrozen(bool frozen, Millis at) {
    advanceTo(at);
    m_frozen = frozen;
    if (frozen) {
        m_clock.pause();
        m_recorder.noteAssistance();
    } else if (phase() == Phase::Running) {
        m_clock.resume(at);
    }
}

void Session::step(rules::Time span, Millis at) {
    setFrozen(true, at);
    if (phase() == Phase::Running) {
        letPass(span);
    }
}

rules::Events Session::takeEvents() {
    return std::exchange(m_events, {});
}

float Session::countdownBeats() const {
    return phase() == Phase::Countdown ? static_cast<float>(m_beatsLeft) - m_countdown.fraction()
                                       : 0;
}

bool Session::isLong() const {
    return game().piecesLocked() > longGamePieces || game().time() > longGameTime;
}

Millis Session::timeToNextChange() const {
    if (phase() == Phase::Countdown) {
        return std::min(m_countdown.timeUntil(1), longestSleep);
    }
    if (phase() == Phase::Running && !m_frozen) {
        return std::min(m_clock.timeUntil(m_stepsAhead + stepsToNextChange()), longestSleep);
    }
    return engine::forever;
}

void Session::beginCountdown(Millis length, Millis at) {
    const Millis beat = length / countdownBeatCount;
    if (beat == 0) {
        beginRunning(at);
        return;
    }
    m_phase = Phase::Countdown;
    m_beatsLeft = countdownBeatCount;
    m_countdownEnd = at + beat * countdownBeatCount;
    m_countdown.setInterval(beat);
    m_countdown.restart(at);
}

void Session::advanceCountdown(Millis now) {
    const auto [beats, stalled] = m_countdown.advanceTo(now);
    if (stalled) {
        halt();
    } else if (beats < m_beatsLeft) {
        m_beatsLeft -= beats;
    } else {
        beginRunning(m_countdownEnd);
    }
}

void Session::beginRunning(Millis at) {
    m_phase = Phase::Running;
    if (!m_frozen) {
        m_clock.resume(at);
    }
    for (const Action action : std::exchange(m_heldInCountdown, {})) {
        send(action, KeyChange::Charged);
    }
}

void Session::advanceGame(Millis now) {
    const auto [steps, stalled] = m_clock.advanceTo(now);
    if (stalled) {
        halt();
        return;
    }
    const rules::Time alreadyTaken = std::min(steps, m_stepsAhead);
    m_stepsAhead -= alreadyTaken;
    letPass(steps - alreadyTaken);
}

void Session::halt() {
    m_phase = Phase::Paused;
    m_clock.pause();
    m_heldInCountdown.clear();
    letGoOfKeys();
    m_recorder.flush();
}

void Session::letGoOfKeys() {
    // The direction that is not in force goes first, or it would take over and shift the piece.
    const Action first = game().shiftingSide() == rules::Side::Left ? Action::Right : Action::Left;
    send(first, KeyChange::Release);
    for (int action = 0; action < rules::actionCount; ++action) {
        send(static_cast<Action>(action), KeyChange::Release);
    }
}

void Session::send(Action action, KeyChange change) {
    m_recorder.make(rules::KeyEvent{action, change}, m_events);
}

void Session::letPass(rules::Time span) {
    m_recorder.letPass(span, m_events);
}

/// Found by trying it on a copy, which stays right whatever the rules are.
rules::Time Session::stepsToNextChange() const {
    rules::Game future = game();
    rules::Events events;
    const rules::Time horizon = game().time() + catchUpLimit;
    while (future.time() < horizon && events.empty() && future.piece() == game().piece()) {
        future.advanceTo(future.time() + 1, events);
    }
    return future.time() - game().time();
}

} // namespace session
