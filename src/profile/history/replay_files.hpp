#pragma once

#include "profile/home.hpp"
#include "replay/rerun.hpp"

#include <optional>
#include <vector>

/// Finding and reading a player's replays. What throws, throws FileError.
namespace profile {

/// Its form is checked, but it is not played.
replay::SharedReplay readReplay(const engine::Path& file);
/// Played to its end.
replay::Rerun verifyReplay(const engine::Path& file);

/// The replay that a score names. A name that leads out of the replay folder finds nothing.
std::optional<engine::Path> findReplay(const Home& home, const std::string& name);

/// The replays in a folder, by name from the last. There are none in a folder that cannot be read.
std::vector<engine::Path> replaysIn(const engine::Path& folder);

struct SavedGame {
    engine::Path file;
    replay::Header header;
};
/// The games that can be continued, last played first. One that another copy has open cannot.
std::vector<SavedGame> savedGames(const Home& home);

} // namespace profile
