#pragma once

#include "engine/gl/canvas.hpp"
#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

namespace view {

/// Where a well and its cells go. The units start at the top left of the rows that are drawn, and
/// are the same at every size. The view scales them so that a cell is a whole number of pixels.
struct BoardLayout {
    /// The frame reaches this far beyond the cells.
    static constexpr float rim = 5;

    /// One unit is one pixel until the view is changed.
    explicit BoardLayout(const rules::RuleSet& rules);

    /// Returns the largest board that fits in the middle of `area`, which is in pixels.
    static BoardLayout fitting(const rules::RuleSet& rules, const engine::Rect& area);

    [[nodiscard]] engine::Rect rectOf(rules::Cell at) const;
    /// Returns the view that puts `extent`, which is in units, in the middle of `area`, as large as
    /// it can.
    [[nodiscard]] engine::View viewFitting(const engine::Rect& extent,
                                           const engine::Rect& area) const;

    /// A layout leaves room for this many rows above the well.
    int headroom;
    /// This includes some rows above the well, if pieces spawn there.
    int rowsDrawn;
    float cell = 31;
    engine::Rect well;
    engine::View view;
};

} // namespace view
