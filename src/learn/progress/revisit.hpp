#pragma once

#include "coach/review.hpp"
#include "learn/exercise/exercise.hpp"
#include "learn/progress/progress.hpp"

#include <optional>
#include <vector>

namespace learn {

/// Turns a turning point into a puzzle that the better line solves and the played piece does not.
/// There is none where no goal tells the two apart without a clock.
std::optional<Exercise> exerciseAt(const coach::TurningPoint& point);

/// Makes cards of a finished review's two costliest such points.
std::vector<Card> cardsOf(const coach::Review& review, Day today);

} // namespace learn
