#include "rules/match/match.hpp"

#include <span>

namespace rules {
namespace {

BySeat<Timeline> timelinesOf(const MatchSetup& setup, int round) {
    return {Timeline(setup.of(round, 0)), Timeline(setup.of(round, 1))};
}

} // namespace

Match::Match(const MatchSetup& setup) : m_setup(setup), m_timelines(timelinesOf(setup, 0)) {}

void Match::letPass(Seat seat, Time span, Events& events) {
    while (span > 0 && !game(seat).isOver()) {
        const std::size_t first = events.size();
        span -= m_timelines.at(seat).letPassToEvent(span, events);
        sendAttacks(seat, events, first);
    }
}

void Match::make(Seat seat, const Move& move, Events& events) {
    if (std::holds_alternative<Garbage>(move)) {
        m_owed.at(seat).pop_front();
    }
    const std::size_t first = events.size();
    m_timelines.at(seat).make(move, events);
    sendAttacks(seat, events, first);
}

void Match::leaveRound(Seat seat) {
    m_left.at(seat) = true;
    if (m_left[0] && m_left[1] && !winner()) {
        m_earlier = {totals(0), totals(1)};
        m_timelines = timelinesOf(m_setup, ++m_round);
        m_owed = {};
        m_left = {};
    }
}

void Match::forfeit(Forfeit forfeit) {
    if (!winner()) {
        m_forfeit = forfeit;
    }
}

bool Match::hasLostRound(Seat seat) const {
    const Game& own = game(seat);
    const Game& other = game(otherThan(seat));
    // In the very same millisecond, the other may yet top out too.
    return own.isOver() &&
           (other.time() > own.time() || (other.time() == own.time() && other.isOver()));
}

MatchTotals Match::totals(Seat seat) const {
    const MatchTotals& earlier = m_earlier.at(seat);
    const Game& now = game(seat);
    return {earlier.wins + (hasLostRound(otherThan(seat)) && !hasLostRound(seat) ? 1 : 0),
            earlier.attack + timeline(seat).tally().attack,
            earlier.pieces + now.piecesLocked(),
            earlier.lines + now.lines(),
            earlier.score + now.score(),
            earlier.time + now.time()};
}

std::optional<Seat> Match::winner() const {
    for (const Seat seat : seats) {
        if (m_forfeit ? m_forfeit->seat != seat : totals(seat).wins >= m_setup.roundsToWin) {
            return seat;
        }
    }
    return std::nullopt;
}

void Match::sendAttacks(Seat seat, const Events& events, std::size_t first) {
    for (const Event& event : std::span(events).subspan(first)) {
        if (const auto* const lock = std::get_if<Locked>(&event);
            lock != nullptr && lock->sent > 0) {
            m_owed.at(otherThan(seat)).push_back({lock->sent, game(seat).time()});
        }
    }
}

} // namespace rules
