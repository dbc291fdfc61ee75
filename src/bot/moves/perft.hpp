#pragma once

#include "bot/search/deadline.hpp"
#include "rules/board/piece.hpp"

#include <span>

namespace bot {

inline constexpr std::size_t longestPerftQueue = 10;

/// Counts the ways to place these pieces in order on an empty field, as other generators do: from
/// row 19, without hold or half turns. There is no count if `proceeds` says no. The queue must be
/// no longer than `longestPerftQueue`.
std::optional<std::uint64_t> perft(std::span<const rules::PieceKind> queue, bool spins,
                                   const Proceeds& proceeds);

} // namespace bot
