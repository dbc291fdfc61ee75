#pragma once

#include "learn/exercise/exercise.hpp"
#include "rules/game/timeline.hpp"

#include <span>
#include <string>

namespace learn {

struct Verdict {
    enum class Kind : std::uint8_t { Open, Solved, Missed };

    Kind kind = Kind::Open;

    /// For a miss, this says what went wrong, in the player's language.
    std::string cause{};
};

/// Judges the pieces that have locked. `rotations` are those that the player has keys for.
Verdict verdictOn(const Exercise& exercise, std::span<const rules::Locked> locks,
                  rules::ActionSet rotations = rules::Coaching().rotations);

/// Words a goal in the player's language, with a sentence for each demand.
std::string wordsFor(const Goal& goal);

} // namespace learn
