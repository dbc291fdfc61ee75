#pragma once

#include "rules/rule_set/randomiser.hpp"

#include <utility>

namespace rules {

/// Deals all seven pieces in a random order, and then all seven again. The first `count` of the
/// state's pieces are those that are still in the bag.
inline constexpr Randomiser bagRandomiser{
    .name = "bag",
    .draw =
        [](RandomiserState& state) {
            if (state.count == 0) {
                state.count = pieceKindCount;
            }
            const int place = state.random.below(state.count);
            --state.count;
            std::swap(state.pieces[place], state.pieces[state.count]);
            return state.pieces[state.count];
        },
};

} // namespace rules
