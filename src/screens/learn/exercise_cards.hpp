#include "learn/series/training.hpp"
#include "screens/shell/services.hpp"
#include "screens/shell/short_names.hpp"

namespace screens {

#pragma once

/// Draws an exercise's words, the keys for its next piece, and its goal or verdict. The training
/// must have a practice.
void drawExerciseCard(Canvas& canvas, const Services& services, const Rect& card,
                      const learn::Training& training);

/// Draws the steps of a course around the current one.
void drawStepsCard(Canvas& canvas, const view::Art& art, const Rect& card,
                   std::span<const learn::Series::Step> steps);

/// Returns the step whose row on that card is at this point.
std::optional<std::size_t> stepAt(Vec2 point, const Rect& card,
                                  std::span<const learn::Series::Step> steps);

} // namespace screens
