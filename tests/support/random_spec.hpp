#pragma once

#include "rules/spec/game_spec.hpp"

namespace testing {

/// A mode with some of its rules changed at random, and no conflict. It may have a finite queue.
rules::GameSpec randomSpec(std::uint64_t seed);

} // namespace testing
