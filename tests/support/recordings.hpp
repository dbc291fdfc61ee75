#pragma once

#include "replay/recorder.hpp"

namespace testing {

/// A wait and then a move of any kind, though mostly a key event.
void moveAtRandom(replay::Recorder& recorder, rules::Random& random);
replay::Recorder randomGame(const rules::Mode* mode, std::uint64_t seed, int moves);

/// Played by the planner until it is over or has this many pieces, with `gap` between keys.
replay::Recorder tidyGame(const rules::GameSpec& spec, int pieces, rules::Time gap = 40);

/// The header of a match between people at this machine.
replay::Header matchOf(int seats, const rules::Mode* mode = rules::modes::versus,
                       int roundsToWin = 1);

/// A sealed match. The first player wins both rounds, because the others stop taking care.
replay::Recorder tidyMatch(const rules::Mode* mode, int seats = 2);

} // namespace testing
