#pragma once

#include "rules/rules.hpp"
#include "rules/well.hpp"

#include <variant>
#include <vector>

namespace rules {

struct Shifted {
    Piece piece;
};

struct Turned {
    Piece piece;
};

struct Locked {
    Piece piece;
    /// Whether the player dropped it, and if so by how many rows.
    bool hardDropped = false;
    int rowsDropped = 0;
    ClearedRows cleared{};
    /// For the clear alone, without the points that every piece earns.
    Points clearPoints = 0;
    /// 0 for the first of consecutive locks that clear rows.
    int combo = 0;
    /// The clear left the well empty.
    bool perfect = false;
    /// The rows that this lock is worth against an opponent.
    int attack = 0;

    bool operator==(const Locked&) const = default;
};

struct LevelReached {
    int level;
};

/// A new piece had no room.
struct Lost {};

/// What the rules report. Sounds and effects are chosen from these.
using Event = std::variant<Shifted, Turned, Locked, LevelReached, Lost>;
using Events = std::vector<Event>;

} // namespace rules
