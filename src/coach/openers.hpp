#pragma once

#include "bot/solver/setup.hpp"
#include "coach/transcript.hpp"
#include "engine/sys/files.hpp"

#include <string>

namespace coach {

/// A well-known way to use the first pieces of a game.
struct Opener {
    std::string id;
    std::string name;
    /// The first bag, as rows of piece letters from the top.
    std::vector<std::string> firstBag;
    /// The letters of the pieces that players put in many different places.
    std::string freePieces;
    /// These are the clears that it is built for, in their order.
    std::vector<rules::Clear> clears;
    /// Only a player's own opener has these two. The stages are built one after the other.
    std::vector<bot::Setup> stages{};
    engine::Path file{};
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
/// must have begun with an empty well of ten columns. The player's own openers are tried first.
std::optional<Opening> openingOf(std::span<const Turn> turns, std::span<const Opener> own = {});

} // namespace coach
