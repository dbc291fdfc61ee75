#pragma once

#include "coach/transcript.hpp"

namespace coach {

inline constexpr std::size_t mostHighlights = 3;

/// Returns the numbers of the turns that were a game's best moments, from 0 and in their order.
std::vector<int> highlightsOf(std::span<const Turn> turns);

} // namespace coach
