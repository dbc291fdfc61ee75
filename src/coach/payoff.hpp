#pragma once

#include "coach/transcript.hpp"

namespace coach {

/// What a placement turned out to be good for.
enum class Payoff : std::uint8_t {
    None,
    /// It left no hole in the end, and a spin or a quad used it. Its shape was therefore sound, but
    /// it may still have let a better chance go.
    Shape,
    /// It was part of a plan, or a clear with a purpose, and is never a fault.
    Setup,
};

/// Judges the turn with this number by what the player went on to do.
Payoff payoffOf(std::span<const Turn> turns, std::size_t turn);

} // namespace coach
