#include "screens/records/review_cards.hpp"

#include "coach/summary.hpp"
#include "coach/wording.hpp"
#include "replay/match_replay.hpp"
#include "screens/results/axes.hpp"
#include "screens/versus/match_panels.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/piece_box.hpp"

#include <cmath>

namespace screens {

namespace {

float secondsOf(rules::Time time) {
    return static_cast<float>(time) / 1000;
}

/// The values count from even chances, so that the tint shows who is ahead.
view::Chart chancesChartOf(const coach::Review& review, const view::Theme& theme) {
    constexpr float even = 50;
    view::Series chances{view::Series::Style::Area, theme.accent, {{0, 0}}};
    for (int piece = 0; piece < std::ssize(review.turns()); ++piece) {
        chances.points.emplace_back(secondsOf(review.turns()[piece].time),
                                    100 * review.chancesAt(piece).value() - even);
    }
    const rules::Time length =
        std::max(review.game().time(), review.opponent().value().last.time());
    if (review.outcome() != rules::State::Playing) {
        chances.points.emplace_back(secondsOf(length),
                                    review.outcome() == rules::State::Won ? even : -even);
    }
    const view::Axis percent{
        .format = [](float lead) { return coach::percentText((lead + even) / 100); },
        .from = -even,
        .to = even,
        .step = even};
    return {fromZero(clockAxis()), percent, engine::clockText(length), {chances}};
}

view::Chart stackChartOf(const coach::Review& review, const view::Theme& theme) {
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
    return chart;
}

} // namespace

view::Chart chartOf(const coach::Review& review, int shown, const view::Theme& theme) {
    view::Chart chart =
        review.hasChances() ? chancesChartOf(review, theme) : stackChartOf(review, theme);
    const std::vector<Vec2>& points = chart.series.front().points;
    for (const coach::TurningPoint& point : review.turningPoints()) {
        chart.markers.push_back({points.at(point.piece() + 1),
                                 point.piece() == shown ? theme.gold : theme.quietText,
                                 std::to_string(chart.markers.size() + 1)});
    }
    for (const int piece : review.highlights()) {
        chart.markers.push_back({points.at(piece + 1), theme.good});
    }
    return chart;
}

void drawAttacks(Canvas& canvas, const view::Art& art, const view::ChartLayout& chart,
                 const Rect& strip, const coach::Review& review) {
    constexpr int tallest = 8;
    const auto drawBars = [&](std::span<const coach::Turn> turns, float direction,
                              engine::Colour colour) {
        for (const coach::Turn& turn : turns) {
            const float height = strip.height / 2 *
                                 static_cast<float>(std::min(turn.lock.attack, tallest)) / tallest;
            const float x = chart.placeOf({secondsOf(turn.time), 0}).x;
            if (height > 0) {
                canvas.fill(
                    {x - 2, strip.centre().y + std::min(direction * height, 0.0F), 4, height},
                    colour, 1);
            }
        }
    };
    drawBars(review.turns(), -1, art.theme().good);
    drawBars(review.opponent().value().turns, 1, art.theme().danger);
}

void drawRaceAccount(Canvas& canvas, const view::Art& art, const Rect& card,
                     const coach::Review& review, std::span<const rules::Time> bestSplits) {
    constexpr std::size_t splitsAColumn = 5;
    view::Figures splits = coach::splitLinesOf(review, bestSplits);
    splits.resize(std::min(splits.size(), 2 * splitsAColumn));
    view::Figures losses;
    for (const auto& [cause, time] : lossesOf(review.race().value())) {
        losses.emplace_back(cause, engine::decimalText(secondsOf(time), 1) + " s");
    }
    const std::size_t count = splits.size() > splitsAColumn ? 3 : 2;
    std::vector<Rect> columns =
        view::gridIn(view::inset(card, view::cardPadding, 12), count, count, 24);
    if (count == 2) {
        // A split has the longer figure, with its lead on the best race.
        columns.front().width += 24;
        view::cutLeft(columns.back(), 24);
    }
    view::drawLabel(canvas, tr("Splits"), view::cutTop(columns.front(), 26), art.label());
    view::drawLabel(canvas, tr("Time lost"), view::cutTop(columns.back(), 26), art.label());
    if (count == 3) {
        view::cutTop(columns[1], 26);
        drawFigureList(canvas, art, columns[1], {splits.begin() + splitsAColumn, splits.end()});
        splits.resize(splitsAColumn);
    }
    drawFigureList(canvas, art, columns.front(), splits);
    drawFigureList(canvas, art, columns.back(), losses);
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
    if (review.opening()) {
        view::drawLine(canvas, tr("Opener: {}", tr(review.opening()->opener->name)),
                       view::cutTop(rest, 22, 2), art.strong(15));
    }
    if (review.isFinished()) {
        view::drawParagraphWithin(canvas, summaryOf(review), rest,
                                  art.plain(15).in(art.theme().text));
    }
}

void drawComparison(Canvas& canvas, const view::Art& art, const Rect& card,
                    const coach::Review& review, const coach::TurningPoint& point, int step) {
    const view::Theme& theme = art.theme();
    const rules::Game& game = point.start;
    const engine::TextStyle style = art.label().aligned(Align::Centre);
    drawCard(canvas, art, card);
    // Where only time was lost, the placement itself was right.
    const std::size_t boards = point.reason.isAboutTime() ? 1 : 2;
    const std::size_t columns = boards + (review.hasChances() ? 1 : 0);
    std::vector<Rect> halves = view::gridIn(view::inset(card, 16, 14), columns, columns, 22);
    const int leastRows = review.hasChances() ? rules::visibleRows + 2 : 14;
    const int waiting = review.turns()[point.piece()].waiting;
    if (review.hasChances()) {
        const replay::Replay& side = *review.replay();
        const rules::Game& other = review.opponentAt(point.piece());
        view::drawLabel(canvas, shownName(side.match->header, 1 - side.seat),
                        view::cutTop(halves.back(), 26, 4), style);
        drawExcerpt(canvas, art, halves.back(),
                    {.rules = other.rules(),
                     .well = other.well(),
                     .piece = std::nullopt,
                     .dimsStack = false},
                    leastRows, theme.quietText);
    }
    view::drawLabel(canvas, tr("YOU PLAYED"), view::cutTop(halves[0], 26, 4),
                    style.in(theme.danger));
    drawExcerpt(canvas, art, halves[0],
                {.rules = game.rules(),
                 .well = game.well(),
                 .piece = point.played,
                 .marks = point.reason.cells,
                 .waiting = waiting},
                leastRows, theme.danger);
    if (boards == 1) {
        return;
    }
    const rules::Well well = point.wellBefore(step);
    view::drawLabel(canvas, headingOfStep(point, step), view::cutTop(halves[1], 26, 4),
                    style.in(theme.good));
    drawExcerpt(canvas, art, halves[1],
                {.rules = game.rules(),
                 .well = well,
                 .piece = point.line.at(step).piece,
                 .waiting = step == 0 ? waiting : 0},
                leastRows, theme.good);
}

void drawPiecesInView(Canvas& canvas, const view::Art& art, Rect area, const rules::Game& game) {
    const float width = 104;
    const rules::RotationSystem* const rotation = game.rules().rotation;
    if (game.rules().hasHold()) {

        const Rect hold = view::cutLeft(area, width, 6);
        drawCard(canvas, art, hold);
        view::drawHoldBox(canvas, art, hold, game.hold(), rotation);
    }
    drawCard(canvas, art, area);
    view::drawPieceBox(canvas, art, {tr("QUEUE"), area, game.position().pieces(), false, rotation});
}

} // namespace screens
