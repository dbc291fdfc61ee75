#pragma once

#include "bot/moves/path.hpp"
#include "bot/moves/steering.hpp"
#include "learn/exercise/exercise.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace learn {

/// Solutions as keys, played through the real rules. Each function throws std::invalid_argument
/// with the cause if the keys or the solution cannot be played.

/// Plays words such as "left left ccw soft ccw hard", and returns what each piece did.
std::vector<rules::Locked> playKeys(const Exercise& exercise, std::string_view keys);

/// Writes the solution in those words, with a line for each piece.
std::string keysOfSolution(const Exercise& exercise);

/// Writes a script that sets the position up, plays the solution and shows the game.
std::string scriptOf(const Exercise& exercise);

/// Returns the presses and releases that play the solution in this game, which has just begun.
std::vector<rules::Input> inputsOfSolution(const Exercise& exercise, rules::Game game,
                                           bot::Tempo tempo);

} // namespace learn
