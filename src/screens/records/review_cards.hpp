#include "coach/review.hpp"
#include "screens/shell/short_names.hpp"
#include "view/panels/chart.hpp"
#include "view/theme/art.hpp"

namespace screens {

#pragma once

/// The parts of the review that are only drawn.

/// Charts the chances through a round of two, and otherwise the stack through the game. It has a
/// marker for each turning point and then for each best moment. `shown` is the number of the piece
/// on show.
view::Chart chartOf(const coach::Review& review, int shown, const view::Theme& theme);

/// Draws a bar for each attack of a round of two, upward for the player's and downward for the
/// opponent's.
void drawAttacks(Canvas& canvas, const view::Art& art, const view::ChartLayout& chart,
                 const Rect& strip, const coach::Review& review);

/// Draws a race's splits beside those of the best one, and where its seconds went.
void drawRaceAccount(Canvas& canvas, const view::Art& art, const Rect& card,
                     const coach::Review& review, std::span<const rules::Time> bestSplits);

/// Draws the accuracy, the opener and the summary.
void drawOverview(Canvas& canvas, const view::Art& art, const Rect& card,
                  const coach::Review& review);

/// Draws the placement beside one step of the better line, counted from 0, and beside any opponent.
void drawComparison(Canvas& canvas, const view::Art& art, const Rect& card,
                    const coach::Review& review, const coach::TurningPoint& point, int step);

/// Draws the hold, the piece in play and the previews.
void drawPiecesInView(Canvas& canvas, const view::Art& art, Rect area, const rules::Game& game);

} // namespace screens
