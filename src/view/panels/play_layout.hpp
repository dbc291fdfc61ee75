#pragma once

#include "engine/gl/text.hpp"
#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <optional>

namespace view {

/// Where the parts of a game go in a window. The units start at the top left of the rows that are
/// drawn, and are the same in every window; the view makes a cell a whole number of pixels.
struct PlayLayout {
    /// Panels stand beside the well or, if that leaves it larger, are narrowed or moved above it.
    PlayLayout(engine::Vec2 window, const rules::RuleSet& rules);
    /// For a well by itself on a page. Its top left corner and the size of a cell are in the page's
    /// units.
    PlayLayout(const rules::RuleSet& rules, const engine::View& page, engine::Vec2 corner,
               float cellOnPage);

    [[nodiscard]] engine::Rect rectOf(rules::Cell at) const;

    /// With those above the well, where pieces spawn there.
    int rowsDrawn;
    float cell;
    engine::View view;
    engine::Rect well;

    engine::Rect next;
    /// Level and lines, or the figures of the mode's goal.
    engine::Rect progress;
    /// ×2 and the like.
    engine::Rect callouts;
    engine::Rect hints;

    /// A game with a hold has no room for a large score, and lists its figures instead.
    std::optional<engine::Rect> hold;
    engine::Rect skills;
    /// Its text keeps to the side that `scoreAlign` names.
    engine::Rect score;
    engine::Align scoreAlign = engine::Align::Right;

private:
    /// Sets the view for whichever leaves the well larger, and returns whether that is `wide`.
    bool fit(engine::Vec2 window, const engine::Rect& wide, const engine::Rect& tall);
    void arrangeWithScore(engine::Vec2 window);
    void arrangeWithHold(engine::Vec2 window);
};

} // namespace view
