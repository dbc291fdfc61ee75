#pragma once

#include "coach/appraisal.hpp"

/// In a race the currency is time, so keys and hesitation count as well as placements.
namespace coach {

/// Returns the median time that a piece took.
rules::Time usualDurationOf(std::span<const Turn> turns);

/// Lists what took needless time: wasted presses, and a wait far beyond the `usual`.
std::vector<Criticism> criticismsOfPace(const Turn& turn, rules::Time usual,
                                        const replay::Header& header);

} // namespace coach
