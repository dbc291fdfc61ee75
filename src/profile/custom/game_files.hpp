#pragma once

#include "profile/home.hpp"
#include "rules/spec/game_spec.hpp"

#include <string>
#include <vector>

/// The files of a player's custom games.
namespace profile {

/// Throws FileError.
rules::GameSpec readGame(const engine::Path& file);

struct StoredGame {
    engine::Path file;
    rules::GameSpec spec;
};

struct StoredGames {
    /// The one that was changed last comes first.
    std::vector<StoredGame> games;
    /// There is a message for each file that is left out.
    std::vector<std::string> problems;
};

StoredGames storedGames(const Home& home);

/// Writes the game into the file of the stored game that has its name, or else into a new one, and
/// returns that file. A file that cannot be read is never overwritten. Throws FileError.
engine::Path saveGame(const Home& home, const rules::GameSpec& spec);

} // namespace profile
