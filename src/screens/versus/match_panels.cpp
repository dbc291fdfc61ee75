#include "screens/versus/match_panels.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "screens/play/play_panels.hpp"
#include "session/figures.hpp"

#include <algorithm>

namespace screens {
namespace {

/// Where the columns of a match's report stand, as shares of its width.
struct ReportColumns {
    float labels;
    float firstSeat;
    float pitch;
    float nameWidth;
};

/// Two players face each other across the labels. More stand in a row to the right of them.
ReportColumns reportColumnsFor(std::size_t seats) {
    if (seats == 2) {
        return {.labels = 0.5F, .firstSeat = 0.19F, .pitch = 0.62F, .nameWidth = 1.0F / 3};
    }
    constexpr float labelWidth = 0.28F;
    const float pitch = (1 - labelWidth) / static_cast<float>(seats);
    return {.labels = labelWidth / 2,
            .firstSeat = labelWidth + pitch / 2,
            .pitch = pitch,
            .nameWidth = pitch * 0.9F};
}

Vec2 figureRow(Vec2 columnTop, std::size_t row) {
    return columnTop + Vec2(0, 160 + 38 * row);
}

} // namespace

std::string shownName(const replay::Header& header, rules::Seat seat) {
    const replay::Participant& participant = header.participants.at(seat);
    switch (participant.kind) {
    case replay::Participant::Kind::Bot: return tr("Bot level {}", participant.level);
    case replay::Participant::Kind::Numbered: return tr("Player {}", seat + 1);
    default: return engine::printable(participant.name, profile::maxNameLength);
    }
}

std::string shownName(const profile::PastGame& game) {
    if (game.isMatch() && !game.name.empty()) {
        return shownName(game.header, game.header.firstOpponentSeat());
    }
    return game.name;
}

std::vector<rules::Seat> seatsAsShown(const replay::Header& header) {
    const std::span all = rules::firstSeats(static_cast<int>(header.participants.size()));
    std::vector<rules::Seat> seats(all.begin(), all.end());
    std::ranges::rotate(seats, seats.begin() + header.own);
    return seats;
}

view::MatchView::Side sideOf(const Services& services, const replay::Header& header,
                             rules::Seat seat, const rules::Timeline& timeline, int wins) {
    view::ViewOptions options = viewOptionsOf(services.profile.settings(), timeline);
    options.goals = {{tr("Attack"), std::to_string(timeline.tally().attack)},
                     {tr("Time"), engine::clockText(timeline.game().time())}};
    options.skills.clear();
    return {shownName(header, seat), wins, options};
}

void drawMatchReport(Canvas& canvas, const view::Art& art, const Rect& card,
                     const replay::Header& header, const rules::Match& match) {
    const ReportColumns columns = reportColumnsFor(header.participants.size());
    const Vec2 labels = card.at(columns.labels, 0);
    view::drawCard(canvas, art, card);
    drawText(canvas, tr("ROUNDS"), labels + Vec2(0, 96), art.label().aligned(Align::Centre));

    float column = columns.firstSeat;
    for (const rules::Seat seat : seatsAsShown(header)) {
        const rules::MatchTotals totals = match.totals(seat);
        const std::string name = shownName(header, seat);
        const engine::Colour colour =
            match.winner() == seat ? art.theme().accent : art.theme().text;
        const Vec2 top = card.at(column, 0);
        drawText(canvas, name, top + Vec2(0, 38),
                 shrunkTo(card.width * columns.nameWidth, name,
                          art.strong(22).in(colour).aligned(Align::Centre)));
        drawText(canvas, std::to_string(totals.wins), top + Vec2(0, 96),
                 art.strong(56).in(colour).aligned(Align::Centre));

        std::size_t row = 0;
        for (const auto& [label, value] : session::matchFigures(totals)) {
            drawText(canvas, value, figureRow(top, row), art.strong(20).aligned(Align::Centre));
            if (seat == header.own) {
                drawText(canvas, label, figureRow(labels, row),
                         art.plain(16).aligned(Align::Centre));
            }
            ++row;
        }
        column += columns.pitch;
    }
}

} // namespace screens
