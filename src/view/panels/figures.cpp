#include "view/panels/figures.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace view {
namespace {

using engine::drawText;
using engine::groupedDigits;

void drawScore(Canvas& canvas, const Art& art, const PlayLayout& layout, rules::Points score,
               rules::Points best) {
    const Align align = layout.scoreAlign;
    const Vec2 top = layout.score.at(shareAcross(align), 0);
    const std::string digits = groupedDigits(score);
    drawText(canvas, tr("SCORE"), top + Vec2(0, 8), art.label().aligned(align));
    drawText(canvas, digits, top + Vec2(0, 43),
             shrunkTo(layout.score.width, digits, art.strong(44).aligned(align)));
    if (best > 0 && score > best) {
        drawText(canvas, tr("New record"), top + Vec2(0, 79),
                 art.strong(14).in(art.theme().accent).aligned(align));
    } else if (best > 0) {
        drawText(canvas, tr("Best {}", groupedDigits(best)), top + Vec2(0, 79),
                 art.plain(14).aligned(align));
    }
}

void drawProgress(Canvas& canvas, const Art& art, const Rect& area, const rules::Game& game) {
    const auto row = [&area](float y) { return Vec2(area.left, area.top + y); };
    const rules::Levels& levels = game.rules().levels;
    const int level = game.level();
    drawText(canvas, tr("LEVEL"), row(8), art.label());
    drawText(canvas, std::to_string(level), row(40), art.strong(36));

    float share = 1;
    std::string caption = tr("Top speed");
    if (level < levels.count) {
        const rules::Points from =
            level == game.spec().start.level ? 0 : levels.pointsEach * (level - 1);
        const rules::Points to = levels.pointsEach * level;
        share = engine::progress(static_cast<float>(game.score()), static_cast<float>(from),
                                 static_cast<float>(to));
        caption = tr("{} to level {}", groupedDigits(to - game.score()), level + 1);
    }
    drawMeter(canvas, art, {area.left, area.top + 67, area.width, 6}, share);
    drawParagraphWithin(canvas, caption, {area.left, area.top + 79, area.width, 54}, art.plain(13));

    const std::string lines = std::to_string(game.lines());
    drawText(canvas, tr("LINES"), row(142), art.label());
    drawText(canvas, lines, row(172), shrunkTo(area.width, lines, art.strong(30)));
}

} // namespace

void drawModeTitle(Canvas& canvas, const Art& art, const PlayLayout& layout,
                   std::string_view title) {
    const std::string capitals = engine::upperCased(title);
    const Vec2 corner = canvas.visibleArea().at(0, 0) + Vec2(28, 34);
    const Rect nearest = layout.hold.value_or(layout.score);
    if (corner.x + widthOf(capitals, art.label()) < nearest.left || corner.y + 14 < nearest.top) {
        drawText(canvas, capitals, corner, art.label());
    }
}

void drawScorePanels(Canvas& canvas, const Art& art, const PlayLayout& layout,
                     const rules::Game& game, rules::Points best, const Figures& race) {
    drawScore(canvas, art, layout, game.score(), best);
    drawFigureStack(canvas, art, layout.progress.moved({0, 216}), race, 21);
    drawProgress(canvas, art, layout.progress, game);
}

void drawFigureStack(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures,
                     float size) {
    Vec2 at = area.at(0, 0);
    for (const auto& [label, value] : figures) {
        const std::string capitals = engine::upperCased(label);
        drawText(canvas, capitals, at + Vec2(0, 7), shrunkTo(area.width, capitals, art.label()));
        drawText(canvas, value, at + Vec2(0, 18 + size / 2),
                 shrunkTo(area.width, value, art.strong(size)));
        at.y += size + 29;
        size = 21;
    }
}

void drawFigureList(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures) {
    const float pitch =
        std::min(24.0F, area.height / static_cast<float>(std::max<std::size_t>(figures.size(), 1)));
    const float size = std::min({15.0F, pitch * 0.8F, area.width / 8});
    Rect line{area.left, area.top, area.width, pitch};
    for (const auto& [label, value] : figures) {
        const TextStyle valueStyle = art.strong(size).aligned(Align::Right);
        const float room = std::max(line.width - widthOf(value, valueStyle) - 6, 1.0F);
        drawText(canvas, label, line.at(0, 0.5F), shrunkTo(room, label, art.plain(size)));
        drawText(canvas, value, line.at(1, 0.5F), valueStyle);
        line.top += pitch;
    }
}

void drawBars(Canvas& canvas, const Art& art, const Rect& area, std::span<const float> values,
              float marked) {
    assert(!values.empty());
    constexpr float widestPitch = 28;
    const float peak = std::ranges::max(values);
    const float pitch = std::min(area.width / static_cast<float>(values.size()), widestPitch);
    float left = area.left;
    for (const float value : values) {
        const float height = peak > 0 ? area.height * value / peak : 0;
        canvas.fill({left + 1, area.bottom() - height, pitch - 2, height},
                    value == marked ? art.theme().accent : art.theme().rim, 2);
        left += pitch;
    }
}

} // namespace view
