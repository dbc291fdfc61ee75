#pragma once

#include "bot/solver/solver.hpp"

namespace bot {

using Queue = std::vector<rules::PieceKind>;

/// One set of places that makes a perfect clear, in whichever order they are filled.
struct Solution {
    /// This is the index of the first queue that it solves, and the line is how that one does it.
    std::size_t queue = 0;
    Line line{};
    /// It solves so many queues, and so many that no solution before it does.
    std::int64_t covers = 0;
    std::int64_t adds = 0;
};

/// Lists every solution of any of the queues, so that each adds as many as it can. The stack may
/// have no full row. The result is empty if `proceeds` says no. Throws std::invalid_argument if
/// there are too many to list.
std::vector<Solution> solutionsOf(const rules::Well& stack, int rows, std::span<const Queue> queues,
                                  const SolverRules& rules, int threads, const Proceeds& proceeds);

} // namespace bot
