#pragma once

#include "rules/rule_set/randomiser.hpp"

namespace rules {

/// Every piece is equally likely, whatever came before it.
inline constexpr Randomiser uniformRandomiser{
    .name = "uniform",
    .draw =
        [](RandomiserState& state) {
            // It is a bag that is always full, and the hashes in replays include that count.
            state.count = pieceKindCount;
            return state.pieces[state.random.below(state.count)];
        },
};

} // namespace rules
