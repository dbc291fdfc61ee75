#include "screens/versus/match_panels.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "screens/play/play_panels.hpp"
#include "session/figures.hpp"

#include <fmt/format.h>

namespace screens {

std::string shownName(std::string_view stored) {
    for (int level = 1; level <= bot::levelCount; ++level) {
        if (stored == bot::nameOfLevel(level)) {
            return tr("Bot level {}", level);
        }
    }
    const bool isSeat = std::ranges::count(session::seatNames, stored) > 0;
    return isSeat ? tr(stored) : engine::printable(stored, profile::maxNameLength);
}

view::MatchView::Side sideOf(const Services& services, std::string_view name,
                             const rules::Timeline& timeline, int wins) {
    view::ViewOptions options = viewOptionsOf(services.profile.settings(), timeline);
    options.goals = {{tr("Attack"), std::to_string(timeline.tally().attack)},
                     {tr("Time"), engine::clockText(timeline.game().time())}};
    options.skills.clear();
    return {shownName(name), wins, options};
}

void drawMatchReport(Canvas& canvas, const view::Art& art, const Rect& card,
                     const replay::MatchHeader& header, const rules::Match& match) {
    view::drawCard(canvas, art, card);
    drawText(canvas, tr("ROUNDS"), card.at(0.5F, 0) + Vec2(0, 96),
             art.label().aligned(Align::Centre));
    for (const rules::Seat seat : rules::seats) {
        const rules::MatchTotals totals = match.totals(seat);
        const std::string name = shownName(header.names.at(seat));
        const engine::Colour colour =
            match.winner() == seat ? art.theme().accent : art.theme().text;
        Vec2 at = card.at(seat == header.own ? 0.19F : 0.81F, 0) + Vec2(0, 38);
        drawText(canvas, name, at,
                 shrunkTo(card.width / 3, name, art.strong(22).in(colour).aligned(Align::Centre)));
        drawText(canvas, std::to_string(totals.wins), at + Vec2(0, 58),
                 art.strong(56).in(colour).aligned(Align::Centre));
        at.y += 84;
        for (const auto& [label, value] : session::matchFigures(totals)) {
            at.y += 38;
            drawText(canvas, value, at, art.strong(20).aligned(Align::Centre));
            if (seat == header.own) {
                drawText(canvas, label, {card.centre().x, at.y},
                         art.plain(16).aligned(Align::Centre));
            }
        }
    }
}

} // namespace screens
