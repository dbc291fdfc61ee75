#include "screens/results/game_chart.hpp"

#include "bot/search/deadline.hpp"
#include "engine/sys/text.hpp"
#include "screens/results/axes.hpp"
#include "screens/shell/launching.hpp"
#include "session/figures.hpp"
#include "session/rival.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace screens {
namespace {

/// Returns when a race first got this far.
float secondsTo(int progress, std::span<const Milestone> milestones) {
    const auto reached = std::ranges::lower_bound(milestones, progress, {}, &Milestone::progress);
    return reached == milestones.end() ? milestones.back().seconds : reached->seconds;
}

rules::Points scoreAt(float seconds, std::span<const Milestone> milestones) {
    const auto later = std::ranges::upper_bound(milestones, seconds, {}, &Milestone::seconds);
    return std::prev(later)->score;
}

/// The pace is that of the last few pieces, as each by itself would be mostly noise.
float paceAt(std::size_t index, std::span<const Milestone> milestones) {
    constexpr std::size_t span = 10;
    const std::size_t last = std::min(std::max(index, span), milestones.size() - 1);
    const std::size_t first = last - std::min(last, span);
    const float seconds = milestones[last].seconds - milestones[first].seconds;
    return seconds > 0 ? static_cast<float>(last - first) / seconds : 0;
}

std::string clearsOf(const rules::Tally& tally) {
    std::vector<std::string> parts;
    for (const auto& [name, count] : session::clearsByKind(tally)) {
        parts.push_back(fmt::format("{} {}", name, count));
    }
    return engine::joined(parts, " · ");
}

} // namespace

bool Trace::readMore() {
    const bot::Deadline deadline = bot::sliceFromNow();
    while (!isDone() && !bot::hasCome(deadline)) {
        if (m_transcriber.readMore()) {
            continue;
        }
        m_milestones.emplace_back();
        for (std::size_t turn = 0; turn < transcript().turns.size(); ++turn) {
            const rules::Game& game = transcript().after(turn);
            m_milestones.push_back({static_cast<float>(transcript().turns[turn].time) / 1000,
                                    game.score(), session::progressOf(game)});
        }
    }
    return !isDone();
}

GameChart::GameChart(const replay::SharedReplay& game, const replay::SharedReplay& best)
    : m_game(game) {
    if (best) {
        m_best.emplace(best);
    }
}

bool GameChart::readMore() {
    return m_game.readMore() || (m_best && m_best->readMore());
}

void GameChart::draw(Canvas& canvas, const view::Art& art, const Rect& card,
                     std::optional<int> markedPiece) const {
    Rect rest = drawTitledCard(canvas, art, card, title());
    if (!m_game.isDone() || (m_best && !m_best->isDone())) {
        return;
    }
    if (const session::Figures sections =
            session::sectionTimesOf(m_game.transcript().tally, game().rules());
        !sections.empty()) {
        drawFigureList(canvas, art, view::cutRight(rest, 150, 20), sections);
    }
    const std::string clears = clearsOf(m_game.transcript().tally);
    const float clearsHeight =
        std::min(view::paragraphHeight(clears, rest.width, art.plain(13)), 50.0F);
    view::drawParagraphWithin(canvas, clears, view::cutBottom(rest, clearsHeight + 1, 4),
                              art.plain(13));

    view::Chart chart = axes();
    chart.series.push_back({view::Series::Style::Area, art.theme().accent, points()});
    if (markedPiece) {
        const std::size_t index =
            std::min<std::size_t>(*markedPiece + 1, m_game.milestones().size() - 1);
        chart.markers.push_back({pointAt(index), art.theme().danger});
    }
    view::ChartLayout(art, chart, rest).draw(canvas);
}

std::string GameChart::title() const {
    if (m_best) {
        return game().mode().isRace() ? tr("Seconds ahead of your last best")
                                      : tr("Points ahead of your last best");
    }
    return game().mode().isRace() ? tr("Pieces a second") : tr("Score");
}

std::vector<Vec2> GameChart::points() const {
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < m_game.milestones().size(); ++index) {
        const Vec2 point = pointAt(index);
        if (points.empty() || point != points.back()) {
            points.push_back(point);
        }
    }
    return points;
}

Vec2 GameChart::pointAt(std::size_t index) const {
    const std::vector<Milestone>& own = m_game.milestones();
    const Milestone& milestone = own.at(index);
    if (!game().mode().isRace()) {
        const rules::Points toBeat = m_best ? scoreAt(milestone.seconds, m_best->milestones()) : 0;
        return {milestone.seconds, milestone.score - toBeat};
    }
    if (!m_best) {
        return {milestone.seconds, paceAt(index, own)};
    }
    return {milestone.progress, secondsTo(milestone.progress, m_best->milestones()) -
                                    secondsTo(milestone.progress, own)};
}

view::Chart GameChart::axes() const {
    const bool isRace = game().mode().isRace();
    if (isRace && m_best) {
        view::Chart chart{fromZero(countAxis()), fromZero(decimalAxis(" s")), ""};
        const int length = std::max(game().goal().lines, game().goal().garbageRows);
        chart.across.to = length;
        chart.endLabel = engine::counted(length, "{} line", "{} lines");
        return chart;
    }
    view::Chart chart{fromZero(clockAxis()), fromZero(isRace ? decimalAxis("") : countAxis()),
                      engine::clockText(game().time(), 1)};
    chart.across.to = static_cast<float>(game().time()) / 1000;
    return chart;
}

} // namespace screens
