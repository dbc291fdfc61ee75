#include "screens/records/score_table.hpp"

#include "engine/sys/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace screens {
namespace {

using namespace view;

constexpr float nameIndent = 32;

std::string detailsOf(const profile::Score& score) {
    std::vector<std::string> parts;
    if (score.lines) {
        parts.push_back(engine::counted(*score.lines, "{} line", "{} lines"));
    }
    if (score.time && !score.ranking.mode->isRace()) {
        parts.push_back(engine::clockText(*score.time));
    }
    if (score.date) {
        parts.push_back(*score.date);
    }
    return fmt::format("{}", fmt::join(parts, "  ·  "));
}

void drawScore(Canvas& canvas, const Art& art, const Rect& row, const profile::Score& score,
               bool verified) {
    constexpr float heightForDetails = 60;
    const std::string details = row.height >= heightForDetails ? detailsOf(score) : "";
    const float size = row.height >= heightForDetails ? 23 : 19;
    const std::string points = resultOf(score);
    const TextStyle pointsStyle = art.strong(size).aligned(Align::Right);
    const TextStyle nameStyle = art.plain(size).in(art.theme().text);
    const float room = row.width - nameIndent - widthOf(points, pointsStyle) - 40;
    const Vec2 start = row.at(0, 0.5F) + Vec2(nameIndent, details.empty() ? 0 : -11);

    drawText(canvas, shortenedTo(room, score.name, nameStyle), start, nameStyle);
    drawText(canvas, details, start + Vec2(0, 25), art.plain(13));
    drawText(canvas, points, row.at(1, 0.5F), pointsStyle);
    if (verified) {
        drawText(canvas, "✓", row.at(1, 0.5F) - Vec2(widthOf(points, pointsStyle) + 10, 0),
                 art.strong(size - 5).in(art.colourOf(rules::Block::S)).aligned(Align::Right));
    }
}

} // namespace

void drawScoreTable(Canvas& canvas, const Art& art, const Rect& area,
                    const profile::Profile& profile, const profile::Ranking& ranking,
                    std::optional<int> marked) {
    const std::vector<profile::Score> scores = profile.bestScores(ranking);
    Rect row{area.left, area.top, area.width, area.height / profile::tableSize};
    for (int place = 0; place < profile::tableSize; ++place, row.top += row.height) {
        const bool taken = place < std::ssize(scores);
        if (place == marked) {
            const Rect band{row.left - 16, row.top + 3, row.width + 32, row.height - 5};
            canvas.fill(band, art.theme().accent.faded(0.12F), 8);
            canvas.outline(band, art.theme().accent.faded(0.7F), 8, 1);
        } else if (place > 0 && place - 1 != marked) {
            canvas.fill({row.left, row.top, row.width, 1}, art.theme().cardEdge.faded(0.7F));
        }
        const Colour rank = place == 0 && taken ? art.theme().accent : art.theme().quiet;
        drawText(canvas, std::to_string(place + 1), row.at(0, 0.5F), art.strong(18).in(rank));
        if (taken) {
            drawScore(canvas, art, row, scores[place], profile.proofOf(scores[place]) != nullptr);
        } else {
            drawText(canvas, place == 0 ? tr("No score yet") : "–",
                     row.at(0, 0.5F) + Vec2(nameIndent, 0),
                     art.plain(17).in(art.theme().quiet.faded(place == 0 ? 1 : 0.5F)));
        }
    }
}

} // namespace screens
