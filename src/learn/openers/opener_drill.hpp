#pragma once

#include "coach/openers.hpp"
#include "learn/exercise/exercise.hpp"

#include <optional>
#include <span>

namespace learn {

enum class Hand : std::uint8_t { AsDrawn, Mirrored };

/// Whether this order of the seven pieces can build the opener's first bag, with the hold.
bool canBuild(const coach::Opener& opener, Hand hand, std::span<const rules::PieceKind> bag);

/// Returns the way in which the bag can build it, as drawn if both can.
std::optional<Hand> handFor(const coach::Opener& opener, std::span<const rules::PieceKind> bag);

/// Makes a drill from the first bag to the opener's last spin or its perfect clear. The later bags
/// are dealt again from the seed until they can carry it through. There is no drill if none does,
/// as when the bag cannot build it.
std::optional<Exercise> drillOf(const coach::Opener& opener, std::span<const rules::PieceKind> bag,
                                std::uint64_t seed);

} // namespace learn
