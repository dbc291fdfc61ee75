#include "screens/records/round_playback.hpp"

#include <cassert>
#include <utility>

namespace screens {

RoundPlayback::RoundPlayback(const Services& services,
                             std::shared_ptr<const replay::MatchReplay> match, int round)
    : m_services(services), m_match(std::move(match)), m_round(round),
      m_leadSeat(m_match->rounds.at(round)[1]->length > m_match->rounds.at(round)[0]->length ? 1
                                                                                             : 0),
      m_follower(m_match->rounds.at(round).at(rules::otherThan(m_leadSeat))) {}

void RoundPlayback::showAfresh(const replay::Rerun& lead) {
    m_lead = &lead;
    m_follower.seek(lead.time());
    m_view.emplace(
        m_services.art,
        std::vector<view::MatchView::Board>{
            {own().game(), true}, {side(rules::otherThan(m_match->header.own)).game(), true}},
        m_services.input.now);
    m_view->continueDrift(m_services.memory.backdropDrift);
}

view::Cues RoundPlayback::update(const rules::Events& leadEvents, Millis now) {
    assert(m_lead != nullptr);
    const int leadSide = m_leadSeat ^ m_match->header.own;
    rules::BySeat<rules::Events> events;
    events.at(leadSide) = leadEvents;
    m_follower.advanceTo(m_lead->time(), events.at(1 - leadSide));
    return m_view->update(events, now);
}

void RoundPlayback::draw(Canvas& canvas, float height) const {
    const auto shown = [this](rules::Seat seat) {
        return sideOf(m_services, m_match->header.names.at(seat), side(seat).timeline(),
                      m_match->winsBefore.at(m_round).at(seat));
    };
    m_view->draw(
        canvas, height,
        std::array{shown(m_match->header.own), shown(rules::otherThan(m_match->header.own))},
        m_match->header.setup.roundsToWin);
}

} // namespace screens
