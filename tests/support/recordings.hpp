#pragma once

#include "replay/match_recorder.hpp"
#include "replay/recorder.hpp"

namespace testing {

/// A wait and then a move of any kind, though mostly a strike.
void moveAtRandom(replay::Recorder& recorder, rules::Random& random);
replay::Recorder randomGame(const rules::Mode* mode, std::uint64_t seed, int moves);

/// Played by the planner until it is over or has this many pieces, with `gap` between keys.
replay::Recorder tidyGame(const rules::GameSpec& spec, int pieces, rules::Time gap = 40);

/// Sealed. The first player wins both rounds, as the second stops taking care.
replay::MatchRecorder tidyMatch(const rules::Mode* mode);

} // namespace testing
