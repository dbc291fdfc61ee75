#pragma once

#include "rules/rule_set/lock_value.hpp"

#include <cstdint>
#include <optional>

namespace rules {

/// The hashes in replays include these numbers, so a new one goes at the end.
enum class Ending : std::uint8_t {
    GoalReached,
    TimeUp,
    /// A new piece had no room.
    BlockedOut,
    /// A piece locked wholly above the well.
    LockedOut,
    /// Garbage pushed the stack out of the top.
    PushedOut,
    Resigned,
    /// The last piece of a finite queue locked without reaching the goal.
    OutOfPieces,
    /// The time was up before the rest of the goal was reached.
    OutOfTime,
};

constexpr bool isWin(Ending ending) {
    return ending == Ending::GoalReached || ending == Ending::TimeUp;
}

constexpr bool isTopOut(Ending ending) {
    return ending == Ending::BlockedOut || ending == Ending::LockedOut ||
           ending == Ending::PushedOut;
}

/// How a game stands just after a lock.
struct Progress {
    Clear clear;
    int lines;
    int garbageLeft;
    bool hasPiecesLeft;
    int level = 0;
};

/// What wins a game. A part that is 0 is not asked for. Any one target is enough, and a time beside
/// a target is the limit for reaching it.
struct Goal {
    int lines = 0;
    Time time = 0;
    int garbageRows = 0;
    int level = 0;
    /// One lock must be at least this: as many rows, as good a spin, and perfect if this is.
    Clear clear{};

    /// Whether the goal asks for more than lasting until its time.
    [[nodiscard]] bool hasTarget() const { return *this != Goal{.time = time}; }

    /// Gives the ending if the game is now won or lost, and nothing if it goes on.
    [[nodiscard]] std::optional<Ending> afterLock(const Progress& progress) const;

    bool operator==(const Goal&) const = default;
};

} // namespace rules
