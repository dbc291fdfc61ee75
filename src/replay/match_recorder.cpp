#include "replay/match_recorder.hpp"

#include "replay/blocks.hpp"
#include "replay/fingerprint.hpp"
#include "replay/replay.hpp"

#include <utility>

namespace replay {
namespace {

/// Or a player who pressed nothing would seem to have fallen behind.
constexpr rules::Time longestWithoutRecord = 1000;
constexpr std::size_t mostEntryBytes = 2048;

[[noreturn]] void foul(std::string_view what) {
    throw Error("does not play as it was recorded: " + std::string(what));
}

} // namespace

bool MatchRecorder::Player::isPlaying() const {
    const rules::Match& match = m_recorder.match();
    return !game().isOver() && !match.hasLeftRound(m_seat) && !match.isClosed();
}

void MatchRecorder::Player::letPass(rules::Time span, rules::Events& events) {
    while (span > 0 && isPlaying()) {
        const int pieces = game().piecesLocked();
        const rules::Time step = std::min(span, longestWithoutRecord);
        m_recorder.m_match.letPass(m_seat, step, events);
        span -= step;
        checkAfterLock(pieces);
    }
}

void MatchRecorder::Player::make(const rules::Move& move, rules::Events& events) {
    if (isPlaying() && !changesNothing(move, game())) {
        const int pieces = game().piecesLocked();
        m_recorder.addRecord(m_seat, move);
        m_recorder.m_match.make(m_seat, move, events);
        checkAfterLock(pieces);
    }
}

void MatchRecorder::Player::takeGarbage(rules::Events& events) {
    for (const auto& owed = m_recorder.match().owedTo(m_seat); !owed.empty() && isPlaying();) {
        make(rules::Garbage{owed.front().rows}, events);
    }
}

void MatchRecorder::Player::leaveRound() {
    if (!m_recorder.match().hasLeftRound(m_seat) && !m_recorder.match().isClosed()) {
        m_recorder.checkBoth();
        m_recorder.addOwn({m_seat, LeftRound{}});
        m_recorder.leaveRound(m_seat);
    }
}

/// An attack must be in the file before the entry that takes it.
void MatchRecorder::Player::checkAfterLock(int piecesBefore) {
    if (game().piecesLocked() != piecesBefore || game().isOver() ||
        game().time() - m_recorder.m_lastRecordAt.at(m_seat) >= longestWithoutRecord) {
        m_recorder.check(m_seat);
        m_recorder.flush();
    }
}

MatchRecorder::MatchRecorder(MatchHeader header)
    : m_header(std::move(header)), m_match(m_header.setup),
      m_bytes(openingOf(m_header.of(0, m_header.own))) {
    std::string contents{static_cast<char>(BlockType::Match)};
    put(contents, m_header);
    m_bytes += blockOf(contents);
}

void MatchRecorder::obey(const Entry& entry, rules::Events& events) {
    const auto* const cause = std::get_if<rules::Forfeit::Cause>(&entry.what);
    if (m_match.isClosed() || (m_match.hasLeftRound(entry.seat) && cause == nullptr)) {
        foul("a move comes after the end");
    }
    if (cause != nullptr) {
        m_match.forfeit({entry.seat, *cause});
    } else if (const auto* const record = std::get_if<Record>(&entry.what)) {
        replay(entry.seat, *record, events);
    } else if (m_match.isRoundDecided()) {
        leaveRound(entry.seat);
    } else {
        foul("a round is left before it is decided");
    }
    add(entry);
}

void MatchRecorder::forfeit(rules::Forfeit forfeit) {
    if (!m_match.winner()) {
        checkBoth();
        add({forfeit.seat, forfeit.cause});
        m_match.forfeit(forfeit);
    }
}

std::string MatchRecorder::takeUnsent() {
    checkBoth();
    return std::exchange(m_unsent, {});
}

void MatchRecorder::flush() {
    if (!m_pending.empty()) {
        m_bytes += blockOf(static_cast<char>(BlockType::Entries) + std::exchange(m_pending, {}));
    }
}

void MatchRecorder::seal() {
    checkBoth();
    flush();
    std::string contents{static_cast<char>(BlockType::Seal)};
    put(contents, Seal{result(), m_header.names.at(rules::otherThan(m_header.own))});
    m_bytes += blockOf(contents);
}

Result MatchRecorder::result() const {
    const rules::MatchTotals totals = m_match.totals(m_header.own);
    const rules::State end =
        m_match.winner() == m_header.own ? rules::State::Won : rules::State::Lost;
    return {Kind::Game,    m_match.winner() ? end : rules::State::Playing,
            totals.score,  totals.lines,
            totals.pieces, totals.time};
}

void MatchRecorder::add(const Entry& entry) {
    put(m_pending, entry);
    if (m_pending.size() > mostEntryBytes) {
        flush();
    }
}

void MatchRecorder::addOwn(const Entry& entry) {
    add(entry);
    put(m_unsent, entry);
}

void MatchRecorder::addRecord(rules::Seat seat, const decltype(Record::what)& what) {
    const rules::Time now = m_match.game(seat).time();
    addOwn({seat, Record{now - std::exchange(m_lastRecordAt.at(seat), now), what}});
}

void MatchRecorder::check(rules::Seat seat) {
    addRecord(seat, Check{replay::fingerprintOf(m_match.game(seat))});
}

void MatchRecorder::checkBoth() {
    for (const rules::Seat seat : rules::seats) {
        if (m_match.game(seat).time() > m_lastRecordAt.at(seat)) {
            check(seat);
        }
    }
}

void MatchRecorder::leaveRound(rules::Seat seat) {
    const int round = m_match.round();
    m_match.leaveRound(seat);
    if (m_match.round() != round) {
        m_lastRecordAt = {};
    }
}

void MatchRecorder::replay(rules::Seat seat, const Record& record, rules::Events& events) {
    const std::uint64_t at = std::uint64_t{m_lastRecordAt.at(seat)} + record.wait;
    if (at > m_match.game(rules::otherThan(seat)).time() + longestLead ||
        m_match.totals(seat).time > longestPlay ||
        m_match.timeline(seat).snapshotsMade() > mostSnapshots) {
        foul("a clock runs too far ahead");
    }
    // On a copy, so that the file still gives the match as it stands if the entry is refused.
    rules::Match match = m_match;
    match.letPass(seat, record.wait, events);
    const std::deque<rules::Match::Attack>& owed = match.owedTo(seat);
    if (match.game(seat).time() != at) {
        foul("a game ends early");
    }
    if (!owed.empty() && at > owed.front().sentAt + longestLead) {
        foul("an attack is ignored");
    }
    if (const auto* const move = std::get_if<rules::Move>(&record.what)) {
        const auto* const garbage = std::get_if<rules::Garbage>(move);
        if (garbage != nullptr && (owed.empty() || owed.front().rows != garbage->rows)) {
            foul("garbage arrives that was never sent");
        }
        match.make(seat, *move, events);
    } else if (const auto* const check = std::get_if<Check>(&record.what);
               check == nullptr || check->fingerprint != replay::fingerprintOf(match.game(seat))) {
        foul("the game differs at " + std::to_string(at) + " ms");
    }
    m_match = match;
    m_lastRecordAt.at(seat) = match.game(seat).time();
}

} // namespace replay
