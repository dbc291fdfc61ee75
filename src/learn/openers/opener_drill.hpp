#pragma once

#include "coach/openers.hpp"
#include "learn/exercise/exercise.hpp"

#include <optional>
#include <span>

namespace learn {

enum class Hand : std::uint8_t { AsDrawn, Mirrored };

/// Of the orders of a bag, so many can build an opener's first bag with the hold.
struct Share {
    static constexpr int bags = 5040;

    int asDrawn = 0;
    int eitherWay = 0;
};

Share shareOf(const coach::Opener& opener);
/// Returns a sentence for the player.
std::string textOf(const Share& share);

/// Whether some bags carry the opener through to its end.
bool hasDrill(const coach::Opener& opener);

/// Returns the way in which the bag can build it, as drawn if both can.
std::optional<Hand> handFor(const coach::Opener& opener, std::span<const rules::PieceKind> bag);

/// Makes a drill from the first bag to the opener's last spin or its perfect clear. The later bags
/// are dealt again from the seed until they can carry it through. There is no drill if none does,
/// as when the bag cannot build it.
std::optional<Exercise> drillOf(const coach::Opener& opener, std::span<const rules::PieceKind> bag,
                                std::uint64_t seed);

} // namespace learn
