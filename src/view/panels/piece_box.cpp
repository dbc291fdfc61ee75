#include "view/panels/piece_box.hpp"

#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>
#include <cmath>

namespace view {
namespace {

void drawPieceIn(Canvas& canvas, const Art& art, const Rect& slot, const rules::Piece& piece,
                 rules::Block block) {
    constexpr float largestBlock = 27;
    const float scale = canvas.view().scale;
    const float wanted = std::min({slot.width / 4.7F, slot.height / 2.55F, largestBlock});
    const float side = std::max(std::floor(wanted * scale), 1.0F) / scale;
    const rules::PieceCells cells = piece.moved({0, -piece.lowestRow()}).cells();
    const auto [left, right] = std::ranges::minmax(cells, {}, &rules::Cell::x);
    const Vec2 size = Vec2(right.x - left.x + 1, cells.back().y + 1) * side;
    // The piece starts at a whole pixel, so that rounding cannot make one block larger than
    // another.
    const Vec2 corner = canvas.view().toUnits(
        canvas.view().toWholePixels(Rect::around(slot.centre(), size)).at(0, 0));
    drawPieceAt(canvas, art, cells, block, [&, first = left.x](rules::Cell cell) {
        return Rect{corner.x, corner.y, side, side}.moved(
            Vec2(cell.x - first, cells.back().y - cell.y) * side);
    });
}

} // namespace

void drawPieceBox(Canvas& canvas, const Art& art, const PieceBox& box) {
    Rect rest = inset(box.bounds, 4, 9);
    drawLabel(canvas, box.title, inset(cutTop(rest, 22), box.bounds.width > 110 ? 13 : 6, 0),
              art.label());
    const bool isRow = rest.width > rest.height;
    const std::size_t columns = isRow ? std::max<std::size_t>(box.kinds.size(), 1) : 1;
    const std::vector<Rect> slots = gridIn(rest, box.kinds.size(), columns, 0);
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const rules::PieceKind kind = box.kinds[index];
        if (const Rect& slot = slots[index]; index > 0 && index == box.newBag) {
            canvas.fill(isRow ? Rect{slot.left - 1, slot.top, 2, slot.height}
                              : Rect{slot.left + 10, slot.top - 1, slot.width - 20, 2},
                        art.theme().quietText);
        }
        drawPieceIn(canvas, art, slots[index], box.rotation->spawn(kind),
                    box.greyed ? rules::Block::Garbage : rules::blockOf(kind));
    }
}

void drawHoldBox(Canvas& canvas, const Art& art, const Rect& bounds,
                 std::optional<rules::PieceKind> hold, const rules::RotationSystem* rotation,
                 bool greyed) {
    const std::span<const rules::PieceKind> kinds(hold ? &*hold : nullptr, hold ? 1 : 0);
    drawPieceBox(canvas, art, {tr("HOLD"), bounds, kinds, greyed, rotation});
}

void drawPieceIcon(Canvas& canvas, const Art& art, const Rect& slot, rules::PieceKind kind) {
    drawPieceIn(canvas, art, slot, {kind, rules::Facing::North, {}}, rules::blockOf(kind));
}

} // namespace view
