#pragma once

#include "rules/game/game.hpp"
#include "view/panels/play_layout.hpp"
#include "view/theme/art.hpp"

#include <string>
#include <utility>
#include <vector>

namespace view {

/// Each figure is a label and its value.
using Figures = std::vector<std::pair<std::string, std::string>>;

/// Draws the title in the window's corner, if there is room.
void drawModeTitle(Canvas& canvas, const Art& art, const PlayLayout& layout,
                   std::string_view title);
/// Draws a large score, the way to the next level, and lines. `best` is the score to beat, or 0.
void drawScorePanels(Canvas& canvas, const Art& art, const PlayLayout& layout,
                     const rules::Game& game, rules::Points best, const Figures& race);
/// Draws each value under its label, the first one at `size`.
void drawFigureStack(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures,
                     float size);
/// Draws a line for each figure, with the value on the right. The lines shrink if `area` is too low
/// for them.
void drawFigureList(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures);

/// Draws a bar for each value, of which there must be at least one. Bars equal to `marked` stand
/// out.
void drawBars(Canvas& canvas, const Art& art, const Rect& area, std::span<const float> values,
              float marked);

} // namespace view
