#pragma once

#include "engine/gl/text.hpp"
#include "view/board/board_layout.hpp"

#include <optional>

namespace view {

/// A board, and where its panels go around it. All places are in the board's units.
struct PlayLayout : BoardLayout {
    /// `area` is in pixels. Panels stand beside the well or, if that leaves it larger, are narrowed
    /// or moved above it.
    PlayLayout(const rules::RuleSet& rules, const engine::Rect& area);
    /// Fills a whole window.
    PlayLayout(engine::Vec2 window, const rules::RuleSet& rules)
        : PlayLayout(rules, engine::Rect::between({0, 0}, window)) {}

    engine::Rect next;
    /// This holds the level and the lines, or the figures of the mode's goal.
    engine::Rect progress;
    engine::Rect callouts;
    engine::Rect hints;
    /// A game with a hold has no room for a large score, and lists its figures instead.
    std::optional<engine::Rect> hold;
    engine::Rect skills;
    /// The score's text keeps to the side that `scoreAlign` names.
    engine::Rect score;
    engine::Align scoreAlign = engine::Align::Right;

private:
    /// Sets the view for whichever extent leaves the well larger, and returns whether that is
    /// `wide`.
    bool fit(const engine::Rect& area, const engine::Rect& wide, const engine::Rect& tall);
    void arrangeWithScore(const engine::Rect& area);
    void arrangeWithHold(const engine::Rect& area);
};

} // namespace view
