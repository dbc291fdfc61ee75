#pragma once

#include "rules/board/piece.hpp"

#include <functional>
#include <span>

namespace bot {

inline constexpr std::size_t longestPerftQueue = 10;

/// Counts the ways to place these pieces in order on an empty field, as other generators do: from
/// row 19, without hold or half turns. `proceeds` is told now and then how far it has come, from 0
/// to 1; if it says no, there is no count. The queue must be no longer than `longestPerftQueue`.
std::optional<std::uint64_t> perft(std::span<const rules::PieceKind> queue, bool spins,
                                   const std::function<bool(double)>& proceeds);

} // namespace bot
