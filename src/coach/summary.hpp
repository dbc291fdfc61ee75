#pragma once

#include "coach/review.hpp"

#include <string>
#include <utility>
#include <vector>

namespace coach {

/// Says in two or three sentences how the game went, and why. The review must have finished.
std::string summaryOf(const Review& review);

/// Says what was waiting at a turning point of a match, and what it did to the chances.
std::string stakesOf(const Review& review, const TurningPoint& point);

/// Gives a label and a time for each split of a race, beside those of the best race if there are
/// any.
std::vector<std::pair<std::string, std::string>> splitLinesOf(const Review& review,
                                                              std::span<const rules::Time> best);

/// Names each way in which a race lost time, with the time, the costliest first.
std::vector<std::pair<std::string, rules::Time>> lossesOf(const RaceAccount& race);

} // namespace coach
