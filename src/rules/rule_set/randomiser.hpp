#pragma once

#include "rules/board/piece.hpp"
#include "rules/random.hpp"

#include <array>
#include <string_view>

namespace rules {

/// What a randomiser keeps between two draws. It is part of the game, and so is copied with it.
struct RandomiserState {
    Random random;
    /// Each randomiser gives these two a meaning of its own, such as a bag or a history.
    std::array<PieceKind, pieceKindCount> pieces = allPieceKinds;
    int count = 0;
    /// This is the state of a randomiser that has a generator of its own. It begins as the seed.
    std::uint32_t word = 0;

    bool operator==(const RandomiserState&) const = default;
};

/// Decides which piece comes next.
struct Randomiser {
    std::string_view name;
    PieceKind (*draw)(RandomiserState& state);
    /// Whether it uses the state's `word`.
    bool hasGenerator = false;
};

} // namespace rules
