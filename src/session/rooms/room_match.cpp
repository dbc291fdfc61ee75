#include "session/rooms/room_match.hpp"

#include "replay/format/log.hpp"
#include "room/match_runner.hpp"

#include <utility>

namespace session {
namespace {

using ParticipantKind = replay::Participant::Kind;

/// The room calls every person a player. A replay also says at whose machine each of them sat.
replay::Header headerAsStored(const room::MatchNews& news, bool sharesKeyboard) {
    replay::Header header = news.header;
    header.own = news.seat.value_or(0);
    for (replay::Participant& participant : header.participants) {
        if (participant.kind != ParticipantKind::Bot &&
            participant.kind != ParticipantKind::OutsideBot) {
            participant.kind = sharesKeyboard ? ParticipantKind::Numbered : ParticipantKind::Remote;
        }
    }
    if (news.seat && !sharesKeyboard) {
        header.participants.at(*news.seat).kind = ParticipantKind::Player;
    }
    return header;
}

} // namespace

RoomMatch::RoomMatch(const room::MatchNews& news, bool sharesKeyboard, Millis now)
    : m_id(news.match), m_seat(news.seat), m_record(headerAsStored(news, sharesKeyboard)),
      m_events(news.header.participants.size()),
      m_heardAt(m_events.size(), now + room::countdownLength) {}

void RoomMatch::takeLog(const std::string& entries, Millis now) {
    // Nobody may be looking, and whoever catches up has no use for the effects of long ago.
    constexpr std::size_t mostEvents = 64;
    m_logSize += entries.size();
    for (replay::ByteReader reader(entries); !reader.isAtEnd();) {
        const replay::Entry entry = replay::takeEntry(reader);
        const int round = match().round();
        rules::Events events;
        m_record.accept(entry, events);
        m_heardAt.at(entry.seat) = now;
        rules::Events& kept = m_events.at(entry.seat);
        if (kept.size() > mostEvents) {
            kept.clear();
        }
        kept.insert(kept.end(), events.begin(), events.end());
        const auto* const move = std::get_if<rules::Move>(&entry.what);
        if (entry.seat == m_seat && move != nullptr &&
            std::holds_alternative<rules::Garbage>(*move) && m_attacksInFlight > 0) {
            --m_attacksInFlight;
        }
        if (match().round() != round) {
            m_own.reset();
            m_events.assign(m_events.size(), {});
            std::ranges::fill(m_heardAt, now + room::countdownLength);
            ++m_changes;
        }
    }
    if (m_seat && match().game(*m_seat).isOver()) {
        stopPlaying();
    }
    m_isPlaying = m_isPlaying && !match().isRoundDecided() && !match().winner();
}

void RoomMatch::beginRound(int round, std::unique_ptr<InputSource> source, Millis now) {
    if (!m_seat || m_own || round != match().round() || match().game(*m_seat).isOver() ||
        match().isRoundDecided()) {
        return;
    }
    replay::Recorder side(header().sideOf(round, *m_seat));
    side.setEntryListener([this](const replay::Entry& entry) { m_unsent.push_back(entry); });
    m_unsent.clear();
    // The room's own clock counts down after a pause, so the game needs no second countdown.
    const Countdowns countdowns{.atStart = room::countdownLength, .onResume = 0};
    m_own.emplace(std::move(side), now, countdowns, std::move(source), PlayClock::OnStall::CatchUp);
    m_isPlaying = true;
    m_attacksInFlight = 0;
    ++m_changes;
}

std::optional<room::Moves> RoomMatch::update(Millis now) {
    constexpr Millis betweenMoves = 50;
    constexpr Millis betweenTimes = 250;
    Session* const own = session();
    if (own == nullptr) {
        return std::nullopt;
    }
    own->advanceTo(now);
    takeGarbage(*own);
    if (engine::elapsed(m_sentAt, now) < (m_unsent.empty() ? betweenTimes : betweenMoves)) {
        return std::nullopt;
    }
    m_sentAt = now;
    own->recorder().flush(); // This adds an entry for the time that has passed since the last move.
    room::Moves moves{m_id, match().round(), std::exchange(m_unsent, {})};
    return moves.entries.empty() ? std::nullopt : std::optional(std::move(moves));
}

void RoomMatch::takeGarbage(Session& own) {
    const std::deque<rules::Match::Attack>& owed = match().owedTo(m_seat.value());
    for (; own.phase() == Phase::Running && m_attacksInFlight < owed.size(); ++m_attacksInFlight) {
        own.receiveGarbage(owed[m_attacksInFlight].rows);
    }
}

void RoomMatch::stopPlaying() {
    if (Session* const own = session(); own != nullptr && !own->game().isOver()) {
        own->resign();
    }
    m_isPlaying = false;
}

void RoomMatch::forfeit() {
    if (m_seat && !match().hasWithdrawn(*m_seat)) {
        m_record.forfeit({*m_seat, rules::Forfeit::Cause::Left});
    }
}

std::optional<RoomMatch::Laggard> RoomMatch::laggard(Millis now) const {
    Millis longest = 2000;
    std::optional<Laggard> found;
    for (const rules::Seat seat : match().seats()) {
        const Millis silence = engine::elapsed(m_heardAt.at(seat), now);
        if (silence > longest && seat != m_seat && match().isPlaying(seat)) {
            longest = silence;
            found = {seat, room::longestLag - std::min(silence, room::longestLag)};
        }
    }
    return m_isClosed || match().isRoundDecided() ? std::nullopt : found;
}

void RoomMatch::close() {
    if (!m_isClosed) {
        m_isPlaying = false;
        m_isClosed = true;
        m_record.seal(m_record.header().firstOpponent().name);
    }
}

const rules::Timeline& RoomMatch::timelineOf(rules::Seat seat) const {
    return seat == m_seat && m_own ? m_own->timeline() : match().timeline(seat);
}

rules::Events RoomMatch::takeEvents(rules::Seat seat) {
    rules::Events logged = std::exchange(m_events.at(seat), {});
    return seat == m_seat && m_own ? m_own->takeEvents() : logged;
}

} // namespace session
