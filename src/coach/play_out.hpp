#pragma once

#include "coach/chances.hpp"
#include "coach/moment.hpp"

#include <span>

namespace coach {

/// Lets the bot play on from a placement for a few pieces, against the garbage that really came.
/// Returns the mean of the chances on the way, or 0 if it tops out. `encounters` begins with that
/// of the placement's turn.
double chancesAfter(const bot::Placement& placement, Moment moment, const Future& future,
                    std::span<const Encounter> encounters, const rules::Game& game);

} // namespace coach
