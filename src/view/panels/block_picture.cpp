#include "view/panels/block_picture.hpp"

#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace view {

void drawBlockPicture(Canvas& canvas, const Art& art, const Rect& area, BlockPicture picture) {
    constexpr float largestBlock = 40;
    const std::vector<std::string_view> rows = engine::split(picture, ' ');
    const Vec2 shape(rows.front().size(), rows.size());
    // Each block is a whole number of pixels, and starts at one, so that all come out alike.
    const engine::View& view = canvas.view();
    const float fitting = std::min({area.width / shape.x, area.height / shape.y, largestBlock});
    const float side = std::max(std::floor(fitting * view.scale), 1.0F) / view.scale;
    const Vec2 corner =
        view.toUnits(glm::round(view.toPixels(area.at(0.5F, 1) - shape * side * Vec2(0.5F, 1))));

    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const char letter = rows[y][x];
            const std::optional<rules::PieceKind> kind = notation::pieceKindOf(letter);
            const Rect rect = Rect{corner.x, corner.y, side, side}.moved(Vec2(x, y) * side);
            if (kind && letter >= 'a') {
                canvas.outline(rect.grown(-1), art.colourOf(rules::blockOf(*kind)), side / 7, 1.6F);
            } else if (letter != '.') {
                art.drawBlock(canvas, kind ? rules::blockOf(*kind) : rules::Block::Garbage, rect);
            }
        }
    }
}

} // namespace view
