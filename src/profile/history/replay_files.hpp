#pragma once

#include "profile/home.hpp"
#include "profile/store.hpp"
#include "replay/rerun.hpp"

#include <optional>
#include <vector>

/// Finding and reading a player's replays. These functions throw FileError.
namespace profile {

/// Checks the replay's form, but does not play it.
replay::SharedReplay readReplay(const engine::Path& file);
/// Plays the replay to its end.
replay::Rerun verifyReplay(const engine::Path& file);

/// Has the store replace the name in the seal. A replay that has no seal is left as it is.
void renameInReplay(Store& store, const engine::Path& file, const std::string& name);
/// `glance` is the start of the file, which is read further only if that is not enough. Unlike the
/// rest, it also throws replay::Error.
replay::Header readHeader(const engine::Path& file, std::string_view glance);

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
