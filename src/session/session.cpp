#include "session/session.hpp"

#include "replay/referee.hpp"
#include "session/sources/key_source.hpp"

#include <algorithm>
#include <cassert>
#include <memory>
#include <utility>

namespace session {
namespace {

using rules::Action;
using rules::KeyChange;
using rules::Seat;

/// A longer gap between two calls is a stall.
constexpr Millis catchUpLimit = 1000;
/// This leaves a sleeper as long again to wake up late.
constexpr Millis longestSleep = catchUpLimit / 2;
constexpr Millis betweenRounds = 1800;
/// A bot that thinks slowly holds the clock up, rather than fall further behind than this.
constexpr rules::Time longestBotLag = 2000;
constexpr int longGamePieces = 50;
constexpr rules::Time longGameTime = 60'000;

InputSources orKeys(InputSources sources, const rules::Match& match) {
    assert(sources.empty() || sources.size() == match.seats().size());
    while (sources.size() < match.seats().size()) {
        sources.push_back(std::make_unique<KeySource>());
    }
    return sources;
}

} // namespace

Session::Session(replay::Recorder recorder, Millis now, Countdowns countdowns, InputSources sources,
                 Pausing pausing)
    : m_recorder(std::move(recorder)), m_sources(orKeys(std::move(sources), match())),
      m_canPause(pausing == Pausing::IfAllAreHere &&
                 std::ranges::none_of(m_sources, &InputSource::isRemote)),
      m_events(m_sources.size()), m_countdowns(countdowns), m_countdown(0, now, longestGap()),
      m_clock(1, now, longestGap()), m_stoppedAt(now), m_roundTime(timeline().elapsed()) {
    letGoOfKeys(); // A game that was saved or taken over may have some down.
    beginCountdown(countdowns.atStart, now);
}

void Session::press(Seat seat, Action action, Millis at) {
    advanceTo(at);
    if (phase() != Phase::Paused) {
        sourceOf(seat).keyEvent(inPlay(seat), {action, KeyChange::Press},
                                phase() == Phase::Running);
    }
}

void Session::release(Seat seat, Action action, Millis at) {
    advanceTo(at);
    sourceOf(seat).keyEvent(inPlay(seat), {action, KeyChange::Release}, phase() == Phase::Running);
}

void Session::tap(Action action, Millis at) {
    press(action, at);
    if (action == Action::SoftDrop && phase() == Phase::Running) {
        // The clock makes up for one tap at most, so a flood of them cannot hold the game still.
        m_roundTime = timeline().elapsed();
        m_recorder.letPass(game().softDropInterval(), m_events.at(ownSeat()));
    }
    release(action, at);
}

void Session::undo(Millis at) {
    advanceTo(at);
    const bool wasOver = phase() == Phase::Over;
    if (!timeline().hasUndo() || (phase() != Phase::Running && !wasOver)) {
        return;
    }
    make(rules::Undo{});
    if (wasOver) {
        // The time since the game ended was never played.
        m_roundTime = timeline().elapsed();
        m_clock.pause();
        runClock(at);
    }
}

void Session::redo(Millis at) {
    advanceTo(at);
    if (timeline().hasUndo() && phase() == Phase::Running) {
        make(rules::Redo{});
    }
}

void Session::advanceTo(Millis now) {
    if (phase() == Phase::Countdown) {
        advanceCountdown(now);
    }
    if (phase() == Phase::Running) {
        advanceRound(now);
    }
}

void Session::update(Millis now) {
    advanceTo(now);
    const Moment moment{now, phase() == Phase::Running, m_roundTime, sinceRoundEnded(now),
                        bot::sliceFromNow()};
    for (const Seat seat : match().seats()) {
        sourceOf(seat).update(inPlay(seat), moment);
    }

    for (const Seat seat : match().seats()) {
        if (phase() == Phase::Running && !sourceOf(seat).isRemote()) {
            m_recorder.player(seat).takeGarbage(m_events.at(seat));
        }
    }
    followRound(now);
    for (const Seat seat : match().seats()) {
        sourceOf(seat).finishUpdate(inPlay(seat), now);
    }
}

void Session::pause(Millis at) {
    advanceTo(at);
    halt(at);
}

void Session::resume(Millis at) {
    advanceTo(at);
    if (phase() != Phase::Paused) {
        return;
    }
    if (match().isRoundDecided()) {
        stopClock(Phase::BetweenRounds, at);
    } else {
        beginCountdown(m_countdowns.onResume, at);
    }
}

void Session::part() {
    for (const Seat seat : match().seats()) {
        sourceOf(seat).part(inPlay(seat));
    }
}

void Session::cycleSlowMotion() {
    constexpr std::uint32_t slowest = 16;
    m_clock.setSlowdown(slowdown() == slowest ? 1 : slowdown() * 4);
    m_recorder.noteAssistance();
}

void Session::setFrozen(bool frozen, Millis at) {
    advanceTo(at);
    m_isFrozen = frozen;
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
        m_roundTime = timeline().elapsed();
        letPass(span);
    }
}

/// It is found by trying it on a copy, which stays right whatever the rules are.
rules::Time Session::stepsToNextChange() const {
    rules::Game future = game();
    rules::Events events;
    const rules::Time horizon = game().time() + catchUpLimit;
    while (future.time() < horizon && !future.isOver() && events.empty() &&
           future.piece() == game().piece()) {
        future.advanceTo(future.time() + 1, events);
    }
    return future.time() - game().time();
}

rules::Events Session::takeEvents(Seat seat) {
    return std::exchange(m_events.at(seat), {});
}

Phase Session::phase() const {
    const bool isOver = match().isSolo() ? game().isOver() : match().winner().has_value();
    return isOver ? Phase::Over : m_phase;
}

std::string Session::trouble() const {
    for (const std::unique_ptr<InputSource>& source : m_sources) {
        std::string trouble = source->trouble();
        if (!trouble.empty()) {
            return trouble;
        }
    }
    return "";
}

bool Session::isThinking() const {
    return phase() == Phase::Running && std::ranges::any_of(m_sources, &InputSource::isThinking);
}

float Session::countdownBeats() const {
    return phase() == Phase::Countdown ? m_countdown.beatsLeft() : 0;
}

bool Session::isLong() const {
    return game().piecesLocked() > longGamePieces || game().time() > longGameTime;
}

Millis Session::timeToNextChange() const {
    if (phase() == Phase::Countdown) {
        return std::min(m_countdown.timeToNextBeat(), longestSleep);
    }
    if (phase() != Phase::Running || m_isFrozen) {
        return engine::forever;
    }
    const rules::Time ahead = std::max(timeline().elapsed(), m_roundTime) - m_roundTime;
    return std::min(m_clock.timeUntil(ahead + stepsToNextChange()), longestSleep);
}

/// The other machines have played on through a stall, so this one catches up as far as it may.
Millis Session::longestGap() const {
    return m_canPause ? catchUpLimit : replay::longestLead;
}

Millis Session::sinceRoundEnded(Millis now) const {
    return m_phase == Phase::BetweenRounds ? engine::elapsed(m_stoppedAt, now) : 0;
}

void Session::beginCountdown(Millis length, Millis at) {
    stopClock(Phase::Countdown, at);
    m_countdown = Countdown(length, at, longestGap());
    if (m_countdown.isOver()) {
        beginRunning(at);
    }
}

void Session::advanceCountdown(Millis now) {
    const bool stalled = m_countdown.advanceTo(now);
    if (stalled && m_canPause) {
        halt(now);
    } else if (m_countdown.isOver()) {
        beginRunning(m_countdown.end());
    }
}

void Session::beginRunning(Millis at) {
    runClock(at);
    for (const Seat seat : match().seats()) {
        sourceOf(seat).start(inPlay(seat));
    }
}

void Session::runClock(Millis at) {
    m_phase = Phase::Running;
    if (!m_isFrozen) {
        m_clock.resume(at);
    }
}

void Session::stopClock(Phase phase, Millis at) {
    m_phase = phase;
    m_stoppedAt = at;
    m_clock.pause();
}

void Session::advanceRound(Millis now) {
    const auto [steps, stalled] = m_clock.advanceTo(now);
    if (stalled && m_canPause) {
        halt(now);
    } else {
        letPass(steps);
    }
}

/// The clock waits for a seat that has fallen far behind, since a replay may not show a longer
/// lead.
void Session::letPass(rules::Time span) {
    m_roundTime += span;
    const rules::Time longestLag = m_canPause ? longestBotLag : replay::longestLead;
    for (const Seat seat : match().seats()) {
        if (!match().isSolo()) {
            m_roundTime = std::min(m_roundTime, match().opponentsTime(seat) + longestLag);
        }
    }
    for (const Seat seat : match().seats()) {
        sourceOf(seat).follow(inPlay(seat), m_roundTime);
    }
}

/// Every pause comes through here, whether a player or a stall has caused it.
void Session::halt(Millis at) {
    letGoOfKeys();
    if (m_canPause && phase() != Phase::Over) {
        stopClock(Phase::Paused, at);
    }
    m_recorder.flush();
}

void Session::letGoOfKeys() {
    for (const Seat seat : match().seats()) {
        sourceOf(seat).letGo(inPlay(seat));
    }
}

/// A round's result stays on show for a moment. Then the seats here leave it, and the next round
/// begins once the other machines have left it too. The last round is left at once.
void Session::followRound(Millis now) {
    if (m_phase == Phase::Running && match().isRoundDecided()) {
        stopClock(Phase::BetweenRounds, now);
    }
    const bool isShown = sinceRoundEnded(now) >= betweenRounds;
    const bool leaves = m_phase == Phase::BetweenRounds && (isShown || match().winner());
    for (const Seat seat : match().seats()) {
        if (leaves && match().isRoundDecided() && !sourceOf(seat).isRemote()) {
            m_recorder.player(seat).leaveRound();
        }
    }
    if (match().round() != m_round) {
        beginRound(now);
    }
}

void Session::beginRound(Millis now) {
    m_round = match().round();
    m_roundTime = 0;
    for (const Seat seat : match().seats()) {
        m_events.at(seat).clear();
        sourceOf(seat).beginRound();
    }
    beginCountdown(m_countdowns.atStart, now);
}

} // namespace session
