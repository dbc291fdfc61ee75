#pragma once

#include "rules/rule_set/randomiser.hpp"

namespace rules {

namespace reroll {

/// This is one step of the console's shift register, whose period is 32,767.
constexpr std::uint32_t stepped(std::uint32_t word) {
    return word >> 1 | ((word >> 1 ^ word >> 9) & 1) << 15;
}

inline constexpr std::uint32_t firstWord = 0x8988;

/// Deals from the register as it stands. The count is of the pieces dealt, and the first of the
/// state's pieces is the last of those.
constexpr PieceKind deal(RandomiserState& state) {
    using enum PieceKind;
    constexpr std::array order{T, J, Z, O, S, L, I};
    // The second roll adds a number for the last piece. These are in the order of PieceKind.
    constexpr std::array<std::uint32_t, pieceKindCount> ids{18, 10, 2, 7, 14, 11, 8};
    const bool hasLast = state.count > 0;
    const PieceKind last = state.pieces.front();
    ++state.count;
    std::uint32_t index = ((state.word >> 8) + state.count) % 8;
    if (index == pieceKindCount || (hasLast && order[index] == last)) {
        state.word = stepped(state.word);
        index =
            ((state.word >> 8) % 8 + (hasLast ? ids[static_cast<int>(last)] : 0)) % pieceKindCount;
    }
    state.pieces.front() = order[index];
    return order[index];
}

/// The console steps its register in every frame, so the player's timing decides the pieces. Here
/// the seed decides how many steps lie between two deals. The odds are the same, and a seed always
/// deals the same pieces.
constexpr PieceKind draw(RandomiserState& state) {
    if (state.count == 0) {
        state.word = firstWord;
    }
    for (int steps = 16 + state.random.below(256); steps > 0; --steps) {
        state.word = stepped(state.word);
    }
    return deal(state);
}

} // namespace reroll

/// Rolls a second time if the first roll would repeat the last piece.
inline constexpr Randomiser rerollRandomiser{
    .name = "reroll", .draw = reroll::draw, .hasGenerator = true};

} // namespace rules
