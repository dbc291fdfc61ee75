#include "replay/recorder.hpp"

#include "replay/checked_entry.hpp"
#include "replay/fingerprint.hpp"
#include "replay/format/blocks.hpp"
#include "replay/format/layout.hpp"
#include "replay/format/log.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <variant>

namespace replay {
namespace {

/// In a match, a player who pressed nothing for longer would seem to have fallen behind.
constexpr rules::Time longestWithoutEntry = 1000;
constexpr std::size_t mostBytes = (maxMebibytes << 20) - 2 * fullBlockSize;

bool deservesBlock(const rules::Event& event) {
    return std::holds_alternative<rules::Locked>(event) ||
           std::holds_alternative<rules::Ended>(event) ||
           std::holds_alternative<rules::Rewound>(event);
}

bool changesNothing(const rules::Move& move, const rules::Game& game) {
    if (const auto* const key = std::get_if<rules::KeyEvent>(&move)) {
        return !game.respondsTo(key->action, key->change);
    }
    const auto* const handling = std::get_if<rules::Handling>(&move);
    return handling != nullptr && *handling == game.handling();
}

} // namespace

/// A solo game that is over still takes moves, because an undo may bring it back.
bool Recorder::Player::mayAct() const {
    const rules::Match& match = m_recorder.match();
    return match.isSolo() || (!game().isOver() && !match.hasLeftRound(m_seat) && !match.isClosed());
}

void Recorder::Player::letPass(rules::Time span, rules::Events& events) {
    rules::Match& match = m_recorder.m_match;
    while (span > 0 && !game().isOver() && mayAct()) {
        const rules::Time step = match.isSolo() ? span : std::min(span, longestWithoutEntry);
        const std::size_t first = events.size();
        match.letPass(m_seat, step, events);
        m_recorder.flushIfDue(m_seat, events, first);
        span -= step;
    }
}

void Recorder::Player::make(const rules::Move& move, rules::Events& events) {
    if (!mayAct() || changesNothing(move, game())) {
        return;
    }
    const std::size_t first = events.size();
    m_recorder.logOwn(m_seat, move);
    m_recorder.m_match.make(m_seat, move, events);
    m_recorder.flushIfDue(m_seat, events, first);
}

void Recorder::Player::takeGarbage(rules::Events& events) {
    const auto& owed = m_recorder.match().owedTo(m_seat);
    while (!owed.empty() && mayAct()) {
        make(rules::Garbage{owed.front().rows}, events);
    }
}

void Recorder::Player::leaveRound() {
    if (m_recorder.match().hasLeftRound(m_seat) || m_recorder.match().isClosed()) {
        return;
    }
    m_recorder.logChecks();
    m_recorder.logOwn(m_seat, LeftRound{});
    m_recorder.m_match.leaveRound(m_seat);
    m_recorder.followRound();
}

Recorder::Recorder(Header header)
    : m_header(std::move(header)), m_match(m_header.matchSpec()), m_kind(m_header.kind),

      m_logged(m_header.participants.size()), m_bytes(openingOf(m_header)) {}

Recorder::Recorder(const Rerun& ended)
    : m_header(ended.replay()->header), m_match(m_header.matchSpec(), ended.timeline()),
      m_kind(ended.result().kind), m_logged{{.time = ended.time()}},
      m_bytes(ended.replay()->bytes) {
    assert(ended.isAtEnd());
}

void Recorder::accept(const Entry& entry, rules::Events& events) {
    // Whoever reads the file checks the entry against the clocks in the log, so those must be
    // brought up to the ones that it is checked against here.
    logChecks();
    applyChecked(m_match, entry, events);
    m_logged.at(entry.seat).time += entry.wait;
    log(entry);
    followRound();
    if (m_pending.size() > fullBlockSize) {
        flush();
    }
}

void Recorder::forfeit(rules::Forfeit forfeit) {
    if (m_match.winner()) {
        return;
    }
    logChecks();
    log({0, forfeit.cause, forfeit.seat});
    m_match.forfeit(forfeit);
    followRound();
}

void Recorder::noteAssistance() {
    assert(m_match.isSolo());
    if (m_kind == Kind::Game && !game().isOver()) {
        m_kind = Kind::Practice;
        logOwn(m_header.own, Assisted{});
        flush();
    }
}

SharedReplay Recorder::replay() {
    flush();
    return decode(bytes());
}

void Recorder::flush() {
    logChecks();
    if (!m_pending.empty()) {
        append(logBlockOf(m_pending));
        m_pending.clear();
    }
}

void Recorder::seal(std::string name) {
    flush();
    append(sealBlockOf({result(), std::move(name)}));
    m_isSealed = true;
}

Result Recorder::result() const {
    return m_match.isSolo() ? resultOf(game(), m_kind) : resultOf(m_match, m_header.own);
}

bool Recorder::isNearlyFull() const {
    // Real time never makes more than a second of play at once, and so a thousand locks.
    constexpr rules::Time timeMargin = 5000;
    constexpr int snapshotMargin = 5000;
    constexpr std::size_t byteMargin = 64 << 10;
    return m_bytes.size() > mostBytes - byteMargin ||
           timeline().elapsed() > longestPlay - timeMargin ||
           timeline().snapshotsMade() > mostSnapshots - snapshotMargin;
}

void Recorder::log(const Entry& entry) {
    putEntry(m_pending, entry);
    if (m_entryListener) {
        m_entryListener(entry);
    }
}

void Recorder::logOwn(rules::Seat seat, const Entry::What& what) {
    Logged& logged = m_logged.at(seat);
    const rules::Time now = m_match.timeline(seat).elapsed();
    const Entry entry{now - logged.time, what, seat};
    logged.time = now;
    logged.hasUncheckedMoves = entry.isInGame() && !std::holds_alternative<Check>(what);
    log(entry);
}

/// Brings the log up to the present, with a check for each seat that has moved or waited.
void Recorder::logChecks() {
    for (const rules::Seat seat : m_match.seats()) {
        const Logged& logged = m_logged.at(seat);
        if (logged.hasUncheckedMoves || m_match.timeline(seat).elapsed() > logged.time) {
            logOwn(seat, Check{replay::fingerprintOf(m_match.game(seat))});
        }
    }
}

/// Every clock starts from 0 in a new round.
void Recorder::followRound() {
    if (m_round != m_match.round()) {
        m_round = m_match.round();
        std::ranges::fill(m_logged, Logged{});
    }
}

/// A block at each lock also puts an attack into the log before the entry that takes it.
void Recorder::flushIfDue(rules::Seat seat, const rules::Events& events, std::size_t first) {
    const rules::Time unlogged = m_match.timeline(seat).elapsed() - m_logged.at(seat).time;
    const bool seemsBehind = !m_match.isSolo() && unlogged >= longestWithoutEntry;
    if (seemsBehind || m_pending.size() > fullBlockSize ||
        std::ranges::any_of(std::span(events).subspan(first), deservesBlock)) {
        flush();
    }
}

void Recorder::append(const std::string& block) {
    if (m_bytes.size() > mostBytes || timeline().elapsed() > longestPlay ||
        timeline().snapshotsMade() > mostSnapshots) {
        m_isFull = true;
    }
    if (m_isFull || m_isSealed) {
        return;
    }
    m_bytes += block;
    if (m_listener) {
        m_listener(m_bytes);
    }
}

} // namespace replay
