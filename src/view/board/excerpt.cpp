#include "view/board/excerpt.hpp"

#include "view/board/board_layout.hpp"
#include "view/board/well_view.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace view {

void drawExcerpt(Canvas& canvas, const Art& art, const Rect& area, const Excerpt& excerpt,
                 int leastRows, Colour rim) {
    constexpr float margin = 5;
    const engine::View page = canvas.view();
    const Rect room = page.toWholePixels(area.grown(-margin));
    const int columns = excerpt.rules.width;
    BoardLayout layout(excerpt.rules);
    const Vec2 fitting = room.size() / Vec2(columns, leastRows);
    const float cell = std::max(std::floor(std::min(fitting.x, fitting.y)), 1.0F);
    const int rows = std::clamp(static_cast<int>(room.height / cell), 1, layout.rowsDrawn);
    const int pieceTop = excerpt.piece ? excerpt.piece->cells().back().y : 0;
    const int lowestRow = std::clamp(pieceTop + 3 - rows, 0, layout.rowsDrawn - rows);

    const Vec2 size = Vec2(columns, rows) * cell;
    const Vec2 corner = glm::round(room.centre() - size / 2.0F);
    const Rect frame = Rect::between(page.toUnits(corner), page.toUnits(corner + size));
    canvas.fill(frame.grown(margin), art.theme().well, 9);
    canvas.outline(frame.grown(margin), rim, 9, 1.5F);
    if (excerpt.waiting > 0) {
        const float height =
            frame.height *
            std::min(static_cast<float>(excerpt.waiting) / static_cast<float>(rows), 1.0F);
        canvas.fill({frame.left - margin - 9, frame.bottom() - height, 6, height},
                    art.theme().danger, 3);
    }
    canvas.setClip(frame);

    layout.view.scale = cell / layout.cell;
    layout.view.origin =
        corner - layout.rectOf({0, lowestRow + rows - 1}).at(0, 0) * layout.view.scale;
    canvas.setView(layout.view);
    const WellView well(canvas, art, layout);
    well.drawGrid();
    canvas.setOpacity(excerpt.dimsStack ? 0.5F : 1);
    well.drawStack(excerpt.well);
    canvas.setOpacity(1);
    if (excerpt.piece && excerpt.hasGhost) {
        well.drawOutline(excerpt.well.landing(*excerpt.piece),
                         art.colourOf(rules::blockOf(excerpt.piece->kind)));
    }
    if (excerpt.piece) {
        well.drawPiece(*excerpt.piece, 0);
    }
    for (const rules::Cell mark : excerpt.marks) {
        canvas.outline(layout.rectOf(mark).grown(-5), art.theme().text, 20, 3);
        canvas.fill(layout.rectOf(mark).grown(-8), art.theme().danger, 20);
    }
    canvas.setClip(std::nullopt);
    canvas.setView(page);
}

} // namespace view
