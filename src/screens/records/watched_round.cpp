#include "screens/records/watched_round.hpp"

#include "screens/versus/match_panels.hpp"

#include <algorithm>
#include <cassert>

namespace screens {
namespace {

rules::Seat seatThatLastedLongest(const replay::MatchReplay::Round& round) {
    const auto longest = std::ranges::max_element(
        round.sides, {}, [](const replay::SharedReplay& side) { return side->length; });
    return static_cast<rules::Seat>(longest - round.sides.begin());
}

} // namespace

WatchedRound::WatchedRound(const Services& services,
                           std::shared_ptr<const replay::MatchReplay> match, int round)
    : m_services(services), m_match(std::move(match)), m_round(round),
      m_seats(seatsAsShown(m_match->header)), m_leadSeat(seatThatLastedLongest(shownRound())) {
    for (const rules::Seat seat : m_seats) {
        if (seat != m_leadSeat) {
            m_followers.try_emplace(seat, shownRound().sides.at(seat));
        }
    }
}

void WatchedRound::showAfresh(const replay::Rerun& lead) {
    m_lead = &lead;
    for (auto& [seat, follower] : m_followers) {
        follower.seek(lead.time());
    }
    std::vector<view::MatchView::Board> boards;
    boards.reserve(m_seats.size());
    for (const rules::Seat seat : m_seats) {
        const auto target = [this, seat] {
            return placeOfTarget(shownRound().shots.at(seat), side(seat).time(), m_seats);
        };
        boards.push_back({side(seat).game(), m_seats.size() == 2 || boards.empty(), target,
                          m_match->header.participants.at(seat).team});
    }
    m_view.emplace(m_services.art, boards, m_services.input.now);
}

view::Cues WatchedRound::update(const rules::Events& leadEvents, Millis now) {
    assert(m_lead != nullptr);
    std::vector<rules::Events> events;
    for (const rules::Seat seat : m_seats) {
        if (seat == m_leadSeat) {
            events.push_back(leadEvents);
        } else {
            m_followers.at(seat).advanceTo(m_lead->time(), events.emplace_back());
        }
    }
    return m_view->update(events, now);
}

void WatchedRound::draw(Canvas& canvas, const Rect& area) const {
    std::vector<view::MatchView::Side> sides;
    sides.reserve(m_seats.size());
    for (const rules::Seat seat : m_seats) {
        sides.push_back(sideOf(m_services, m_match->header, seat, side(seat).timeline(),
                               shownRound().winsBefore.at(seat)));
    }
    m_view->draw(canvas, m_services.input.page(), area, sides, m_match->header.roundsToWin);
}

} // namespace screens
