#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <span>

namespace view {

/// One placement, and the cells that there is something to say about.
struct Excerpt {
    const rules::RuleSet& rules;
    /// The well is as it was before the piece locked.
    const rules::Well& well;
    std::optional<rules::Piece> piece;
    std::span<const rules::Cell> marks{};
    /// A dim stack lets the piece stand out.
    bool dimsStack = true;
    /// Whether an outline shows where the piece would land.
    bool hasGhost = false;
    /// A meter beside the well shows so many rows of waiting garbage.
    int waiting = 0;
};

/// Draws the well in the middle of `area`, with at least this many of the rows around the piece.
void drawExcerpt(Canvas& canvas, const Art& art, const Rect& area, const Excerpt& excerpt,
                 int leastRows, Colour rim);

} // namespace view
