#pragma once

#include "rules/board/piece.hpp"
#include "rules/rule_set/rotation_systems/srs.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace view {

/// A titled box of pieces: the hold, or what comes next. They line up along its longer side.
struct PieceBox {
    std::string_view title;
    Rect bounds;
    std::span<const rules::PieceKind> kinds{};
    /// A hold is greyed while it cannot be used.
    bool greyed = false;
    /// Pieces are shown as they will enter the well.
    const rules::RotationSystem* rotation = &rules::superRotation;
    /// A line stands before the piece with this index, where a bag ends. At 0 there is none.
    std::size_t newBag = 0;
};

/// Draws the title and the pieces, on whatever ground is there.
void drawPieceBox(Canvas& canvas, const Art& art, const PieceBox& box);

void drawHoldBox(Canvas& canvas, const Art& art, const Rect& bounds,
                 std::optional<rules::PieceKind> hold, const rules::RotationSystem* rotation,
                 bool greyed = false);
void drawPieceIcon(Canvas& canvas, const Art& art, const Rect& slot, rules::PieceKind kind);

} // namespace view
