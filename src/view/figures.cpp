#include "view/figures.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/text.hpp"

#include <fmt/core.h>

namespace view {
namespace {

using engine::drawText;
using engine::groupedDigits;

void drawScore(Canvas& canvas, const Art& art, const PlayLayout& layout, rules::Points score,
               rules::Points best) {
    const Align align = layout.scoreAlign;
    const Vec2 top = layout.score.at(static_cast<float>(align) / 2, 0);
    const std::string digits = groupedDigits(score);
    drawText(canvas, "SCORE", top + Vec2(0, 8), art.label().aligned(align));
    drawText(canvas, digits, top + Vec2(0, 43),
             shrunkTo(layout.score.width, digits, art.strong(44).aligned(align)));
    if (best > 0 && score > best) {
        drawText(canvas, "New record", top + Vec2(0, 79),
                 art.strong(14).in(palette::accent).aligned(align));
    } else if (best > 0) {
        drawText(canvas, "Best " + groupedDigits(best), top + Vec2(0, 79),
                 art.plain(14).aligned(align));
    }
}

void drawProgress(Canvas& canvas, const Art& art, const Rect& area, const rules::Game& game) {
    const auto row = [&area](float y) { return Vec2(area.left, area.top + y); };
    const int level = game.level();
    drawText(canvas, "LEVEL", row(8), art.label());
    drawText(canvas, std::to_string(level), row(40), art.strong(36));

    float share = 1;
    std::string caption = "Top speed";
    if (level < game.rules().levelCount()) {
        const rules::Points from =
            level == game.setup().startLevel ? 0 : game.rules().level(level).beginsAt;
        const rules::Points to = game.rules().level(level + 1).beginsAt;
        share = engine::progress(static_cast<float>(game.score()), static_cast<float>(from),
                                 static_cast<float>(to));
        caption = fmt::format("{} to level {}", groupedDigits(to - game.score()), level + 1);
    }
    drawMeter(canvas, {area.left, area.top + 67, area.width, 6}, share);
    drawParagraph(canvas, caption, {area.left, area.top + 79, area.width, 0}, art.plain(13));

    const std::string lines = std::to_string(game.lines());
    drawText(canvas, "LINES", row(142), art.label());
    drawText(canvas, lines, row(172), shrunkTo(area.width, lines, art.strong(30)));
}

} // namespace

void drawFigures(Canvas& canvas, const Art& art, const PlayLayout& layout, const rules::Game& game,
                 rules::Points best) {
    const std::string title = engine::upperCased(rules::infoOf(game.setup().mode).title);
    const Vec2 corner = canvas.visibleArea().at(0, 0) + Vec2(28, 34);
    const float titleEnd = corner.x + widthOf(title, art.label());
    if (titleEnd < layout.score.left || corner.y + 14 < layout.score.top) {
        drawText(canvas, title, corner, art.label());
    }
    drawScore(canvas, art, layout, game.score(), best);
    drawProgress(canvas, art, layout.progress, game);
}

void drawNext(Canvas& canvas, const Art& art, const PlayLayout& layout,
              std::optional<rules::PieceKind> kind) {
    drawCard(canvas, layout.next);
    drawText(canvas, "NEXT", layout.next.at(0, 0) + Vec2(16, 22), art.label());
    if (!kind) {
        return;
    }

    const float scale = canvas.view().scale;
    const float side = std::max(std::round(layout.next.width * 0.17F * scale), 1.0F) / scale;
    const rules::PieceCells cells = rules::spawned(*kind, 0).cells();
    const auto [left, right] = std::ranges::minmax(cells, {}, &rules::Cell::x);
    const Vec2 middle = Vec2(left.x + right.x, cells.back().y) / 2.0F;
    for (const rules::Cell cell : cells) {
        const Vec2 offset = (Vec2(cell.x, cell.y) - middle) * Vec2(side, -side);
        art.drawBlock(canvas, rules::blockOf(*kind),
                      Rect::around(layout.next.at(0.5F, 0.62F) + offset, Vec2(side)));
    }
}

} // namespace view
