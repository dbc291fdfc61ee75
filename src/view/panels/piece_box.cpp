#include "view/panels/piece_box.hpp"

#include <algorithm>

namespace view {

void drawPieceBox(Canvas& canvas, const Art& art, const PieceBox& box) {
    drawCard(canvas, art, box.bounds);
    drawText(canvas, box.title, box.bounds.at(0, 0) + Vec2(16, 22),
             shrunkTo(box.bounds.width - 24, box.title, art.label()));

    Rect slot = Rect::between(box.bounds.at(0, 0) + Vec2(0, 34), box.bounds.at(1, 1) - Vec2(0, 8));
    slot.height /= static_cast<float>(std::max<std::size_t>(box.kinds.size(), 1));
    const float scale = canvas.view().scale;
    const float wanted = std::min(slot.width / 5.6F, slot.height / 2.8F);
    const float side = std::max(std::round(wanted * scale), 1.0F) / scale;
    for (const rules::PieceKind kind : box.kinds) {
        const rules::PieceCells cells = rules::spawned(kind, 0).cells();
        const auto [left, right] = std::ranges::minmax(cells, {}, &rules::Cell::x);
        const Vec2 size = Vec2(right.x - left.x + 1, cells.back().y + 1) * side;
        // The piece starts at a whole pixel, so that rounding cannot make one block larger than
        // another.
        const Vec2 corner = canvas.view().toUnits(
            canvas.view().toWholePixels(Rect::around(slot.centre(), size)).at(0, 0));
        drawPieceAt(canvas, art, cells, box.greyed ? rules::Block::Garbage : rules::blockOf(kind),
                    [&, first = left.x](rules::Cell cell) {
                        return Rect{corner.x, corner.y, side, side}.moved(
                            Vec2(cell.x - first, cells.back().y - cell.y) * side);
                    });
        slot.top += slot.height;
    }
}

} // namespace view
