#pragma once

#include "engine/gl/text.hpp"
#include "rules/well.hpp"

namespace view {

/// Where the parts of a game go in a window. The units start at the well's top-left corner and
/// are the same in every window; the view makes a cell a whole number of pixels.
struct PlayLayout {
    static constexpr float cell = 31;

    /// Panels stand beside the well or, if that leaves it larger, above it.
    PlayLayout(engine::Vec2 window, int columns);

    /// The inside of a well that is this wide.
    static engine::Rect wellOf(int columns);
    [[nodiscard]] engine::Rect rectOf(rules::Cell at) const;

    engine::View view;
    engine::Rect well;
    /// Its text keeps to the side that `scoreAlign` names.
    engine::Rect score;
    engine::Align scoreAlign = engine::Align::Right;
    engine::Rect next;
    /// Level and lines.
    engine::Rect progress;
    /// ×2 and the like.
    engine::Rect callouts;
    engine::Rect hints;
};

} // namespace view
