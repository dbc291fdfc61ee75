#include "screens/versus/match_stage.hpp"

#include "screens/play/play_panels.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/event_log.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"

namespace screens {
namespace {

template <typename Answer>
std::vector<Answer> answersFor(const std::vector<rules::Seat>& seats,
                               const MatchStage::BySeat<Answer>& ask) {
    std::vector<Answer> answers;
    answers.reserve(seats.size());
    for (const rules::Seat seat : seats) {
        answers.push_back(ask(seat));
    }
    return answers;
}

} // namespace

MatchStage::MatchStage(Services& services, const replay::Header& header)
    : m_services(services), m_seats(seatsAsShown(header)), m_roundsToWin(header.roundsToWin) {}

void MatchStage::showRound(const BySeat<view::MatchView::Board>& boardOf) {
    m_view.emplace(m_services.art, answersFor(m_seats, boardOf), m_services.input.now);
}

void MatchStage::showEvents(const BySeat<rules::Events>& takeEvents, Millis now) {
    const std::vector<rules::Events> events = answersFor(m_seats, takeEvents);
    for (const rules::Event& event : events.front()) {
        m_services.log(session::describe(event));
    }
    m_services.sounds.play(m_view.value().update(events, now));
}

Ambience MatchStage::ambience(bool runs) const {
    const view::Mood mood = m_view.value().mood();
    return {.hasMusic = runs,
            .isTense = m_view->firstGame().isInDanger(),
            .isInPlay = runs,
            .showsBoard = true,
            .mood = runs ? mood : view::Mood{mood.scene}};
}

void MatchStage::draw(Canvas& canvas, const BySeat<view::MatchView::Side>& sideOf,
                      const std::string& status, const view::Hints& hints) const {
    const view::Art& art = m_services.art;
    Rect area = areaAbove(m_services, hints);
    const Rect top = view::cutTop(area, 34).moved({0, 6});
    m_view.value().draw(canvas, m_services.input.page(), area, answersFor(m_seats, sideOf),
                        m_roundsToWin);
    drawShadowedLine(canvas, art, status, top,
                     art.label().in(art.theme().text).aligned(Align::Centre));
}

} // namespace screens
