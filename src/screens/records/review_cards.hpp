#include "coach/review.hpp"
#include "screens/shell/short_names.hpp"
#include "view/panels/chart.hpp"
#include "view/theme/art.hpp"

namespace screens {

#pragma once

/// The parts of the review that are only drawn.

/// Charts the stack through the game, with a marker for each turning point and then for each best
/// moment. `shown` is the number of the piece that is on show.
view::Chart stackChartOf(const coach::Review& review, int shown, const view::Theme& theme);

/// Draws the accuracy, the opener and the best moments.
void drawOverview(Canvas& canvas, const view::Art& art, const Rect& card,
                  const coach::Review& review);

/// Draws the placement beside one step of the better line, counted from 0.
void drawComparison(Canvas& canvas, const view::Art& art, const Rect& card,
                    const coach::TurningPoint& point, int step);

/// Draws the hold, the piece in play and the previews.
void drawPiecesInView(Canvas& canvas, const view::Art& art, Rect area, const rules::Game& game);

} // namespace screens
