#pragma once

#include "rules/rule_set/randomiser.hpp"

#include <utility>

namespace rules {

/// Deals bags that are shuffled by Lehmer's generator, so that a seed gives the pieces that league
/// players know for it. The last `count` of the state's pieces are those still in the bag.
inline constexpr Randomiser lehmerBagRandomiser{
    .name = "lehmer-bag",
    .draw =
        [](RandomiserState& state) {
            using enum PieceKind;
            constexpr std::uint64_t modulus = 2'147'483'647;
            if (state.count == 0) {
                state.pieces = {Z, L, O, S, I, J, T};
                state.count = pieceKindCount;
                // The generator would never leave 0.
                std::uint64_t value =
                    state.word % modulus == 0 ? modulus - 1 : state.word % modulus;
                for (std::size_t last = pieceKindCount - 1; last > 0; --last) {
                    value = value * 16'807 % modulus;
                    std::swap(state.pieces[last],
                              state.pieces[(value - 1) * (last + 1) / (modulus - 1)]);
                }
                state.word = static_cast<std::uint32_t>(value);
            }
            --state.count;
            return state.pieces[pieceKindCount - 1 - state.count];
        },
    .hasGenerator = true,
};

} // namespace rules
