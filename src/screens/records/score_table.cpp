#include "screens/records/score_table.hpp"

#include "engine/sys/text.hpp"
#include "screens/shell/launching.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"
#include "view/theme/theme.hpp"

#include <algorithm>

namespace screens {
namespace {

std::string detailsOf(const profile::Score& score) {
    std::vector<std::string> parts;
    const rules::FrameRules* const frames = score.ranking.mode->rules->frames;
    if (frames != nullptr && !frames->grades.empty() &&
        score.points < frames->grades.back().points) {
        // With more points, the grade also depends on times that a score does not keep.
        parts.push_back(tr("Grade {}", frames->grades[frames->gradeFor(score.points)].name));
    }
    if (score.lines) {
        parts.push_back(engine::counted(*score.lines, "{} line", "{} lines"));
    }
    if (score.time && !score.ranking.mode->isRankedByTime()) {
        parts.push_back(engine::clockText(*score.time));
    }
    if (score.date) {
        parts.push_back(*score.date);
    }
    return engine::joined(parts, " · ");
}

} // namespace

std::vector<Rect> scoreRowsIn(const Rect& area) {
    return view::gridIn(view::inset(area, -10, 0), profile::tableSize, 1, 0);
}

void drawScoreRow(Canvas& canvas, const view::Art& art, const Rect& row,
                  const profile::Profile& profile, const profile::Ranking& ranking, int place) {
    const view::Theme& theme = art.theme();
    const std::vector<profile::Score> scores = profile.bestScores(ranking);
    const bool isTaken = place < std::ssize(scores);
    Rect rest = view::inset(row, 10, 0);
    view::drawLine(canvas, std::to_string(place + 1), view::cutLeft(rest, 26),
                   art.strong(17).in(place == 0 && isTaken ? theme.gold : theme.quietText));
    if (!isTaken) {
        view::drawLine(canvas, place == 0 ? tr("No score yet") : "–", rest, art.plain(17));
        return;
    }
    const profile::Score& score = scores[place];
    const std::string result = resultOf(score);
    const engine::TextStyle resultStyle = art.strong(18).aligned(Align::Right);
    view::drawLine(canvas, result,
                   view::cutRight(rest, std::min(widthOf(result, resultStyle), rest.width / 2), 6),
                   resultStyle);
    const Rect tick = view::cutRight(rest, 16, 6);
    if (profile.proofOf(score)) {
        view::drawLine(canvas, "✓", tick, art.strong(14).in(theme.good));
    }
    const std::string details = detailsOf(score);
    if (!details.empty() && row.height >= 48) {
        rest = view::inset(rest, 0, (rest.height - 42) / 2);
        view::drawLine(canvas, details, view::cutBottom(rest, 18), art.plain(13));
    } else if (score.date && rest.width > 260) {
        view::drawLine(canvas, *score.date, view::cutRight(rest, 104), art.plain(13));
    }
    const engine::TextStyle nameStyle = art.plain(17).in(theme.text);
    view::drawLine(canvas, shortenedTo(rest.width, score.name, nameStyle), rest, nameStyle);
}

void drawScoreTable(Canvas& canvas, const view::Art& art, const Rect& area,
                    const profile::Profile& profile, const profile::Ranking& ranking) {
    const std::vector<Rect> rows = scoreRowsIn(area);
    for (int place = 0; place < profile::tableSize; ++place) {
        drawScoreRow(canvas, art, rows[place], profile, ranking, place);
    }
}

} // namespace screens
