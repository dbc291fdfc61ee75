#pragma once

#include "bot/solver/gaps.hpp"

#include <cstdint>

/// Most of a search for a perfect clear is spent on its last two pieces. Their shapes alone, with
/// no thought of how they get there, rule out nearly every try.
namespace bot {

/// This is a set of pairs of pieces, in the order played.
using Endings = std::uint64_t;

/// A piece's code is its kind plus 1. `then` is 0 where one piece ends it.
constexpr Endings endingOf(std::uint64_t now, std::uint64_t then) {
    return Endings{1} << (8 * now + then);
}

/// Returns the pieces whose shapes could fill the gaps. It is all of them where more than two are
/// needed, or none is.
Endings endingsOf(Gaps gaps, int cells);

} // namespace bot
