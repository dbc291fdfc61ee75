#pragma once

#include "rules/board/well.hpp"
#include "rules/spec/goal.hpp"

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

/// A delay ended, and a piece came into play. Without a delay, that is part of the lock before it.
struct Entered {
    Piece piece;
};

/// The keys that went into one piece.
struct KeyCount {
    int presses = 0;
    /// The presses that shifted or rotated the piece, since any hold.
    int moves = 0;
    bool softDropped = false;

    bool operator==(const KeyCount&) const = default;
};

struct Locked {
    Piece piece;
    /// Whether the player hard-dropped it, and if so by how many rows.
    bool hardDropped = false;
    int rowsDropped = 0;
    KeyCount keys{};
    /// Whether it ended under an overhang.
    bool tucked = false;
    Spin spin = Spin::None;
    ClearedRows cleared{};
    /// The points for the clear or the spin, without what the piece and its drop earn.
    Points clearPoints = 0;
    /// The first of consecutive clears has combo 0.
    int combo = 0;
    bool backToBack = false;
    /// Whether the clear left the well empty.
    bool perfect = false;
    /// The rows of garbage that this lock is worth against an opponent.
    int attack = 0;
    /// The part of the attack that is left after cancelling incoming garbage.
    int sent = 0;
    /// The part of the attack that is a surge, which goes ahead of the rest.
    int surge = 0;

    [[nodiscard]] Clear clear() const {
        return {cleared.count, spin, perfect, cleared.garbageRows() > 0};
    }

    bool operator==(const Locked&) const = default;
};

struct LevelReached {
    int level;
};

struct Ended {
    Ending ending;
};

struct GarbageArrived {
    int rows;
};

struct GarbageRose {
    int rows;
};

/// Topping out emptied the well instead of ending the game.
struct Wiped {};

/// The game was put back, or forward, to another moment.
struct Rewound {
    /// Whether the finesse drill did it, rather than the player.
    bool forFault = false;
};

/// What the rules report. Sounds and effects are chosen from these.
using Event = std::variant<Shifted, Rotated, Held, Entered, Locked, LevelReached, Ended, Wiped,
                           Rewound, GarbageArrived, GarbageRose>;
using Events = std::vector<Event>;

} // namespace rules
