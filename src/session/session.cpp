#include "session/session.hpp"

#include <algorithm>

namespace session {

using rules::Action;
using rules::KeyChange;

Session::Session(replay::Recorder recorder, Millis now, Countdowns countdowns,
                 std::unique_ptr<InputSource> source, PlayClock::OnStall onStall)
    : m_recorder(std::move(recorder)), m_source(std::move(source)),
      m_countdownOnResume(countdowns.onResume), m_clock(now, onStall),
      m_time(timeline().elapsed()) {
    letGoOfKeys(); // A game that was saved or taken over may have some down.
    m_clock.countDown(countdowns.atStart, now);
    advanceTo(now);
}

void Session::press(Action action, Millis at) {
    advanceTo(at);
    m_source->keyEvent(inPlay(), {action, KeyChange::Press}, phase() == Phase::Running);
}

void Session::release(Action action, Millis at) {
    advanceTo(at);
    m_source->keyEvent(inPlay(), {action, KeyChange::Release}, phase() == Phase::Running);
}

void Session::tap(Action action, Millis at) {
    press(action, at);
    if (action == Action::SoftDrop && phase() == Phase::Running) {
        // The clock makes up for one tap at most, so a flood of them cannot hold the game still.
        m_time = timeline().elapsed();
        m_recorder.letPass(game().softDropInterval(), m_events);
    }
    release(action, at);
}

void Session::undo(Millis at) {
    advanceTo(at);
    const bool wasOver = phase() == Phase::Over;
    if (!timeline().hasUndo() || (phase() != Phase::Running && !wasOver)) {
        return;
    }
    inPlay().make(rules::Undo{});
    if (wasOver) {
        // The time since the game ended was never played.
        m_time = timeline().elapsed();
        m_clock.run(at);
    }
}

void Session::redo(Millis at) {
    advanceTo(at);
    if (timeline().hasUndo() && phase() == Phase::Running) {
        inPlay().make(rules::Redo{});
    }
}

void Session::advanceTo(Millis now) {
    if (phase() == Phase::Over) {
        return;
    }
    const PlayClock::Progress progress = m_clock.advanceTo(now);
    if (progress.hasEndedCountdown) {
        m_source->start(inPlay());
    }
    if (progress.hasPausedItself) {
        halt();
    } else if (phase() == Phase::Running) {
        letPass(progress.passed);
    }
}

void Session::pause(Millis at) {
    advanceTo(at);
    m_clock.pause();
    halt();
}

void Session::resume(Millis at) {
    advanceTo(at);
    if (phase() == Phase::Paused) {
        m_clock.countDown(m_countdownOnResume, at);
        advanceTo(at);
    }
}

void Session::cycleSlowMotion() {
    constexpr std::uint32_t slowest = 16;
    m_clock.setSlowdown(m_clock.slowdown() == slowest ? 1 : m_clock.slowdown() * 4);
    m_recorder.noteAssistance();
}

void Session::setFrozen(bool frozen, Millis at) {
    advanceTo(at);
    m_clock.setFrozen(frozen, at);
    if (frozen) {
        m_recorder.noteAssistance();
    }
}

void Session::step(rules::Time span, Millis at) {
    setFrozen(true, at);
    if (phase() == Phase::Running) {
        m_time = timeline().elapsed();
        letPass(span);
    }
}

/// It is found by trying it on a copy, which stays right whatever the rules are.
rules::Time Session::stepsToNextChange() const {
    rules::Game future = game();
    rules::Events events;
    const rules::Time horizon = game().time() + PlayClock::longestGap;
    while (future.time() < horizon && !future.isOver() && events.empty() &&
           future.piece() == game().piece()) {
        future.advanceTo(future.time() + 1, events);
    }
    return future.time() - game().time();
}

bool Session::isLong() const {
    constexpr int longGamePieces = 50;
    constexpr rules::Time longGameTime = 60'000;
    return game().piecesLocked() > longGamePieces || game().time() > longGameTime;
}

Millis Session::timeToNextChange() const {
    if (phase() == Phase::Over) {
        return engine::forever;
    }
    const rules::Time ahead = std::max(timeline().elapsed(), m_time) - m_time;
    return m_clock.timeUntil(ahead + stepsToNextChange());
}

void Session::letPass(rules::Time span) {
    m_time += span;
    m_source->follow(inPlay(), m_time);
}

/// Every pause comes through here, whether a player or a stall has caused it.
void Session::halt() {
    letGoOfKeys();
    m_recorder.flush();
}

} // namespace session
