#include "screens/records/review_cards.hpp"

#include "coach/wording.hpp"
#include "screens/results/axes.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/piece_box.hpp"

#include <cmath>

namespace screens {

view::Chart stackChartOf(const coach::Review& review, int shown, const view::Theme& theme) {
    // The covered cells are a line of their own, since in a bad game there are more than rows.
    view::Series heights{
        view::Series::Style::Area, theme.quietText, {{0, 0}}, tr("Rows in the stack")};
    view::Series covered{view::Series::Style::Line, theme.danger, {{0, 0}}, tr("Covered cells")};
    for (const coach::Turn& turn : review.turns()) {
        heights.points.emplace_back(heights.points.size(), turn.standing.height);
        covered.points.emplace_back(covered.points.size(), turn.standing.covered);
    }
    view::Chart chart{fromZero(countAxis()),
                      fromZero(countAxis()),
                      engine::counted(std::ssize(review.turns()), "{} piece", "{} pieces"),
                      {heights, covered}};
    chart.up.to = rules::visibleRows;
    for (const coach::TurningPoint& point : review.turningPoints()) {
        chart.markers.push_back({heights.points.at(point.piece() + 1),
                                 point.piece() == shown ? theme.gold : theme.quietText,
                                 std::to_string(chart.markers.size() + 1)});
    }
    for (const int piece : review.highlights()) {
        chart.markers.push_back({heights.points.at(piece + 1), theme.good});
    }
    return chart;
}

void drawOverview(Canvas& canvas, const view::Art& art, const Rect& card,
                  const coach::Review& review) {
    drawCard(canvas, art, card);
    Rect rest = view::inset(card, 16, 12);
    Rect top = view::cutTop(rest, 44, 4);
    const bool hasAccuracy = review.isFinished() && review.accuracy();
    view::drawLine(canvas, hasAccuracy ? std::to_string(std::lround(*review.accuracy())) : "–",
                   view::cutRight(top, 80),
                   art.strong(38).in(art.theme().accent).aligned(Align::Right));
    view::drawLabel(canvas, tr("Accuracy"), top, art.label());
    if (!review.isFinished()) {
        drawMeter(canvas, art, view::cutBottom(rest, 6, 4), static_cast<float>(review.progress()));
    }
    const auto addLine = [&](const std::string& text, const engine::TextStyle& style) {
        view::drawLine(canvas, text, view::cutTop(rest, 24), style);
    };
    if (review.opening()) {
        addLine(tr("Opener: {}", tr(review.opening()->opener->name)), art.strong(16));
    }
    if (!review.highlights().empty()) {
        view::drawLabel(canvas, tr("Best moments"), view::cutTop(rest, 24),
                        art.label().in(art.theme().good));
    }
    for (const int piece : review.highlights()) {
        addLine(fmt::format("{} · {}", piece + 1, coach::nameOfFeat(review.turns()[piece].lock)),
                art.plain(15));
    }
}

void drawComparison(Canvas& canvas, const view::Art& art, const Rect& card,
                    const coach::TurningPoint& point, int step) {
    constexpr int leastRows = 14;
    const view::Theme& theme = art.theme();
    const rules::Game& game = point.start;
    const engine::TextStyle style = art.label().aligned(Align::Centre);
    drawCard(canvas, art, card);
    // Where only time was lost, the placement itself was right.
    const std::size_t boards = point.reason.isAboutTime() ? 1 : 2;
    std::vector<Rect> halves = view::gridIn(view::inset(card, 16, 14), boards, boards);
    view::drawLabel(canvas, tr("YOU PLAYED"), view::cutTop(halves[0], 26, 4),
                    style.in(theme.danger));
    drawExcerpt(canvas, art, halves[0],
                {game.rules(), game.well(), point.played, point.reason.cells}, leastRows,
                theme.danger);
    if (boards == 1) {
        return;
    }
    rules::Well well = game.well();
    for (const bot::Placement& earlier : std::span(point.line).first(step)) {
        well.lock(earlier.piece);
    }
    view::drawLabel(canvas,
                    step == 0 ? tr("THIS IS BETTER")
                              : tr("THEN, {} OF {}", step + 1, point.line.size()),
                    view::cutTop(halves[1], 26, 4), style.in(theme.good));
    drawExcerpt(canvas, art, halves[1], {game.rules(), well, point.line.at(step).piece}, leastRows,
                theme.good);
}

void drawPiecesInView(Canvas& canvas, const view::Art& art, Rect area, const rules::Game& game) {
    const float width = std::min(area.width * 0.23F, 110.0F);
    const rules::RotationSystem* const rotation = game.rules().rotation;
    if (game.rules().hasHold()) {
        const std::array held{game.hold().value_or(rules::PieceKind::I)};
        view::drawPieceBox(canvas, art,
                           {tr("HOLD"), view::cutLeft(area, width, 6),
                            std::span(held).first(game.hold() ? 1 : 0), false, rotation});
    }
    view::drawPieceBox(canvas, art,
                       {tr("IN PLAY"), view::cutLeft(area, width, 6),
                        std::array{game.lastPiece().kind}, false, rotation});
    view::drawPieceBox(canvas, art, {tr("NEXT"), area, game.previews(), false, rotation});
}

} // namespace screens
