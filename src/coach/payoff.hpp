#pragma once

#include "bot/moves/field.hpp"
#include "coach/transcript.hpp"

namespace coach {

/// What a placement turned out to be good for.
enum class Payoff : std::uint8_t {
    None,
    /// It left no hole in the end, and a spin or a quad used it. Its shape was therefore sound, but
    /// it may still have let a better chance go.
    Shape,
    /// It was the roof over a spin, or led to a perfect clear.
    Setup,
};

/// Follows the first turn's blocks, and the cells that they covered, through the turns after it.
Payoff payoffOf(const bot::Field& before, std::span<const Turn> turns);

} // namespace coach
