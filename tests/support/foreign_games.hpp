#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Replays in the formats of other games. Our own rules play them, and give the totals that they
/// state, so those do not come from the importer.
namespace testing {

/// A game of 40 lines by Al.
std::string tetrioSprint(std::uint64_t seed, bool hasOldLayout = false);
/// Al wins every round with this many pieces, while Bo stacks in the middle. They change seats in
/// every round, and three rows of garbage wait for Al at the end of each.
std::string tetrioMatch(std::uint64_t seed, int rounds, int pieces, bool hasOldLayout = false);

/// Free play with the pieces I, S, Z, O, T and L, of which the Z is held.
std::string jstrisGame();
/// Compresses as lz-string does for URIs.
std::string jstrisCodeOf(std::string_view text);

} // namespace testing
