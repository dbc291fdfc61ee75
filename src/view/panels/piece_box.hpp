#pragma once

#include "rules/board/piece.hpp"
#include "view/theme/art.hpp"

#include <span>

namespace view {

/// A titled box with pieces one below the other: the hold, or what comes next.
struct PieceBox {
    std::string_view title;
    Rect bounds;
    std::span<const rules::PieceKind> kinds{};
    /// A hold is greyed while it cannot be used.
    bool greyed = false;
};

void drawPieceBox(Canvas& canvas, const Art& art, const PieceBox& box);

} // namespace view
