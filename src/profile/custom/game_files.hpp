#pragma once

#include "profile/profile.hpp"
#include "rules/spec/game_spec.hpp"

#include <string>
#include <vector>

/// The files of a player's custom games.
namespace profile {

/// Throws FileError, also for rules that are in conflict.
rules::GameSpec readGame(const engine::Path& file);

/// A game is known by its file. Its rules may be in conflict, so that the player can mend them.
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

// Both wait for the disk, and return the file unless the store has to try again.

/// Writes the game into a new file, which is named after it.
std::optional<engine::Path> addGame(Profile& profile, const rules::GameSpec& spec);
/// Writes the game over the one in its file, and keeps the comments there. A file that cannot be
/// read is never overwritten.
std::optional<engine::Path> replaceGame(Profile& profile, const StoredGame& game);

} // namespace profile
