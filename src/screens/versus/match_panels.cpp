#include "screens/versus/match_panels.hpp"

#include "bot/levels.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "screens/play/gauges.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/versus/opponents.hpp"
#include "session/figures.hpp"
#include "view/game_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>
#include <span>

namespace screens {
namespace {

std::optional<Opponent> opponentIn(const replay::Header& header, rules::Seat seat) {
    const std::optional<int> level = bot::levelIn(header.participants.at(seat));
    return level ? std::optional(opponentAt(*level)) : std::nullopt;
}

/// Draws one figure of every player, with a bar under each that shows its share of the largest.
void drawComparison(Canvas& canvas, const view::Art& art, Rect area,
                    const std::vector<session::MatchFigure>& figures) {
    area = view::inset(area, 0, std::max(area.height - 66, 0.0F) / 2);
    view::drawLabel(canvas, figures.front().label, view::cutTop(area, 20),
                    art.label().aligned(Align::Centre));
    const double largest = std::ranges::max(figures, {}, &session::MatchFigure::amount).amount;
    const std::vector<Rect> cells = view::gridIn(area, figures.size(), figures.size(), 24);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        Rect cell = cells[index];
        drawMeter(canvas, art, view::cutBottom(cell, 7, 3),
                  largest > 0 ? static_cast<float>(figures[index].amount / largest) : 0);
        view::drawLine(canvas, figures[index].text(), cell, art.strong(24).aligned(Align::Centre));
    }
}

/// Draws a row for each player, the winners first.
void drawStandings(Canvas& canvas, const view::Art& art, Rect area, const replay::Header& header,
                   const rules::Match& match) {
    constexpr float columnWidth = 62;
    const auto rankOf = [&match](rules::Seat seat) {
        return std::tuple(!match.hasWon(seat), -match.totals(seat).wins, match.placeOf(seat));
    };
    std::vector<rules::Seat> seats(match.seats().begin(), match.seats().end());
    std::ranges::stable_sort(seats, {}, rankOf);

    const auto drawRow = [&](Rect row, const std::string& name,
                             const std::vector<std::string>& figures,
                             const engine::TextStyle& style) {
        for (auto figure = figures.rbegin(); figure != figures.rend(); ++figure) {
            view::drawLine(canvas, *figure, view::cutRight(row, columnWidth, 4),
                           style.aligned(Align::Right));
        }
        view::drawLine(canvas, shortenedTo(row.width, name, style), row, style);
    };
    drawRow(view::cutTop(area, 28), "", {tr("Rounds"), tr("Attack"), tr("Pieces/s"), tr("K.O.s")},
            art.plain(14));
    const std::vector<Rect> rows = view::gridIn(area, rules::mostSeats, 1, 2);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const rules::Seat seat = seats[index];
        const auto ahead = std::ranges::count_if(
            seats, [&](rules::Seat other) { return rankOf(other) < rankOf(seat); });
        const rules::MatchTotals totals = match.totals(seat);
        const double pace = totals.pieces * 1000.0 / std::max(totals.time, 1U);
        if (seat == header.own &&
            header.participants.at(seat).kind == replay::Participant::Kind::Player) {
            drawRowFocus(canvas, art, view::inset(rows[index], -8, 0));
        }
        drawRow(rows[index],
                fmt::format("{}. {}", match.hasWon(seat) ? 1 : ahead + 1, shownName(header, seat)),
                {std::to_string(totals.wins), std::to_string(totals.attack),
                 engine::decimalText(pace, 2), std::to_string(totals.knockOuts)},
                art.strong(17).in(match.hasWon(seat) ? art.theme().gold : art.theme().text));
    }
}

} // namespace

std::string shownName(const replay::Header& header, rules::Seat seat) {
    if (const std::optional<Opponent> opponent = opponentIn(header, seat)) {
        return tr("{}, level {}", opponent->name, header.participants.at(seat).level);
    }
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

std::vector<rules::Seat> seatsAsShown(const replay::Header& header,
                                      std::optional<rules::Seat> first) {
    const std::span all = rules::firstSeats(static_cast<int>(header.participants.size()));
    std::vector<rules::Seat> seats(all.begin(), all.end());
    std::rotate(seats.begin(), seats.begin() + first.value_or(header.own), seats.end());
    return seats;
}

int placeOfTarget(std::span<const rules::Match::Shot> shots, rules::Time time,
                  std::span<const rules::Seat> seats) {
    const auto after = std::ranges::upper_bound(shots, time, {}, &rules::Match::Shot::sentAt);
    const rules::Seat target = after == shots.begin() ? seats.back() : std::prev(after)->target;
    return static_cast<int>(std::ranges::find(seats, target) - seats.begin());
}

view::MatchView::Side sideOf(const Services& services, const replay::Header& header,
                             rules::Seat seat, const rules::Timeline& timeline, int wins) {
    view::ViewOptions options = viewOptionsOf(services, timeline);
    options.goals = matchGaugesOf(timeline);
    options.skills.clear();
    const std::optional<Opponent> opponent = opponentIn(header, seat);
    return {.name = shownName(header, seat),
            .wins = wins,
            .options = options,
            .face = opponent ? opponent->face : "",
            .shortName =
                opponent ? fmt::format("{} {}", opponent->name, header.participants.at(seat).level)
                         : ""};
}

std::string bannerOf(const replay::Header& header, const rules::Match& match, rules::Seat seat) {
    // A player who has just topped out must not read another's win as their own.
    const bool isOwn = seat == header.own && !header.sharesKeyboard() && !header.isOfOthers();
    const std::optional<Opponent> opponent = opponentIn(header, seat);
    const std::string name = opponent ? std::string(opponent->name) : shownName(header, seat);
    if (match.hasWon(seat)) {
        return isOwn ? tr("You win") : tr("{} wins", name);
    }
    if (!match.winner() && match.isRoundDecided() && !match.roundWinner()) {
        return tr("Draw");
    }
    if (!match.winner() && match.isRoundDecided() && !match.hasLostRound(seat)) {
        return isOwn ? tr("Round won") : tr("Round to {}", name);
    }
    return match.seats().size() > 2 && !match.isPlaying(seat) ? tr("No. {}", match.placeOf(seat))
                                                              : "";
}

view::BlockPicture pictureOfMatch(const replay::Header& header, bool isWon) {
    if (isWon) {
        return view::trophyPicture;
    }
    const std::optional<Opponent> opponent = opponentIn(header, header.firstOpponentSeat());
    return opponent ? opponent->face : "..Z.... .ZZ.LL. #Z###L# ###.#L# #.#####";
}

void drawMatchReport(Canvas& canvas, const view::Art& art, const Rect& card,
                     const replay::Header& header, const rules::Match& match) {
    if (match.seats().size() > 2) {
        drawStandings(canvas, art, drawTitledCard(canvas, art, card, tr("Players")), header, match);
        return;
    }
    Rect rest = drawTitledCard(canvas, art, card, tr("ROUNDS"));
    const std::vector<rules::Seat> seats = seatsAsShown(header);
    const std::vector<Rect> heads =
        view::gridIn(view::cutTop(rest, 116, 10), seats.size(), seats.size(), 24);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const engine::Colour colour =
            match.hasWon(seats[index]) ? art.theme().gold : art.theme().text;
        Rect head = heads[index];
        view::drawLine(canvas, shownName(header, seats[index]), view::cutTop(head, 36),
                       art.strong(22).in(colour).aligned(Align::Centre));
        view::drawLine(canvas, std::to_string(match.totals(seats[index]).wins), head,
                       art.strong(72).in(colour).aligned(Align::Centre));
    }

    const std::size_t count = session::matchFigures({}, header.spec.rules).size();
    const std::vector<Rect> rows = view::gridIn(rest, count, 1, 6);
    for (std::size_t row = 0; row < count; ++row) {
        std::vector<session::MatchFigure> figures;
        figures.reserve(seats.size());
        for (const rules::Seat seat : seats) {
            figures.push_back(session::matchFigures(match.totals(seat), header.spec.rules).at(row));
        }
        drawComparison(canvas, art, rows[row], figures);
    }
}

} // namespace screens
