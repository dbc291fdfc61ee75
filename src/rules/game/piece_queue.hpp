#pragma once

#include "rules/spec/game_spec.hpp"

#include <array>

namespace rules {

/// The pieces to come. It always knows the next five, however many the rules show.
struct PieceQueue {
    explicit PieceQueue(const GameSpec& spec);

    /// There must be a piece left.
    PieceKind deal(const GameSpec& spec);
    /// How many of `next` will really be dealt. It is fewer only near the end of a finite queue.
    [[nodiscard]] int knownCount(const GameSpec& spec) const;

    bool operator==(const PieceQueue&) const = default;

    RandomiserState randomiser;
    std::array<PieceKind, maxPreviews> next{};
    int dealt = 0;

private:
    /// `number` counts the game's pieces from 0.
    PieceKind draw(const GameSpec& spec, int number);
};

} // namespace rules
