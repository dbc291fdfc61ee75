#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <tuple>
#include <variant>
#include <vector>

namespace rules {

struct Shifted {
    Piece piece;
};

struct Rotated {
    Piece piece;
};

/// The falling piece went into the hold.
struct Held {};

/// The keys that went into one piece.
struct Effort {
    int presses = 0;
    /// The presses that shifted or turned, since any hold.
    int moves = 0;
    bool softDropped = false;

    [[nodiscard]] auto fields() const { return std::tie(presses, moves, softDropped); }
    bool operator==(const Effort&) const = default;
};

struct Locked {
    Piece piece;
    /// Whether the player dropped it, and if so by how many rows.
    bool hardDropped = false;
    int rowsDropped = 0;
    Effort effort{};
    /// It ended under an overhang.
    bool tucked = false;
    Spin spin = Spin::None;
    ClearedRows cleared{};
    /// For the clear or the spin, without what a piece or a drop earns.
    Points clearPoints = 0;
    /// 0 for the first of consecutive locks that clear rows.
    int combo = 0;
    bool backToBack = false;
    /// The clear left the well empty.
    bool perfect = false;
    /// The rows that this lock is worth against an opponent.
    int attack = 0;
    /// Those that are left after cancelling incoming garbage.
    int sent = 0;

    bool operator==(const Locked&) const = default;
};

struct LevelReached {
    int level;
};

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
};

constexpr bool isWin(Ending ending) {
    return ending == Ending::GoalReached || ending == Ending::TimeUp;
}

struct Ended {
    Ending ending;
};

struct GarbageArrived {
    int rows;
};

struct GarbageRose {
    int rows;
};

/// A forgiving mode emptied the well instead of ending the game.
struct Wiped {};

/// The game was put back, or forward, to another moment.
struct Rewound {
    /// By the finesse drill, not by the player.
    bool forFault = false;
};

/// What the rules report. Sounds and effects are chosen from these.
using Event = std::variant<Shifted, Rotated, Held, Locked, LevelReached, Ended, Wiped, Rewound,
                           GarbageArrived, GarbageRose>;
using Events = std::vector<Event>;

} // namespace rules
