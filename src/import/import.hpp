#pragma once

#include "engine/sys/files.hpp"
#include "import/recording.hpp"
#include "rules/match/match.hpp"

#include <string>
#include <string_view>

namespace importing {

inline constexpr std::size_t maxMebibytes = 16;

/// Simulates the replay of another game, which is known by its content. Throws Error.
Recording recordingIn(std::string_view text);

/// Tells from its name and its ends whether a file among many may be such a replay.
bool resemblesReplay(const engine::Path& file);

/// Whose side a replay shows first.
struct Viewpoint {
    rules::Seat seat = 0;
    /// This is false for a game of other people, which says nothing about the player.
    bool isPlayers = true;
};

/// Returns the bytes of one of our replays. Throws Error.
std::string replayOf(const Recording& recording, Viewpoint viewpoint);

} // namespace importing
