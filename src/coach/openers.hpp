#pragma once

#include "coach/transcript.hpp"

namespace coach {

/// A well-known way to use the first pieces of a game.
struct Opener {
    std::string_view id;
    std::string_view name;
    /// The first bag, as rows of piece letters from the top.
    std::vector<std::string_view> firstBag;
    /// The letters of the pieces that players put in many different places.
    std::string_view freePieces;
    /// These are the clears that it is built for, in their order.
    std::vector<rules::Clear> clears;
};

std::span<const Opener> openers();

/// How a game began.
struct Opening {
    const Opener* opener;
    /// Whether its clears came. Otherwise only the first bag was built.
    bool isCarriedThrough = false;
    /// So many pieces from the start belong to it.
    int pieces = 0;
};

/// Recognises an opener or its mirror image by its outline, whichever pieces fill that. The game
/// must have begun with an empty well of ten columns.
std::optional<Opening> openingOf(std::span<const Turn> turns);

} // namespace coach
