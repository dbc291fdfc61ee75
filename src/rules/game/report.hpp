#pragma once

#include "rules/board/piece.hpp"
#include "rules/rule_set/rule_set.hpp"
#include "rules/spec/goal.hpp"

#include <array>
#include <variant>

/// A game that was played in another program cannot be played again from its keys, since that
/// program's handling is not ours. It is reported instead: each report says one thing that
/// happened, and our rules only clear the rows and keep count.
namespace rules::report {

/// A piece comes into play, with these previews behind it.
struct Enters {
    Piece piece;
    std::array<PieceKind, maxPreviews> next;
    /// Whether the piece before it went into the hold.
    bool isByHold = false;
};

struct MovesTo {
    Facing facing;
    Cell box;
};

/// The piece locks straight below where it is.
struct Locks {
    Spin spin = Spin::None;
    bool hardDropped = true;
    /// These three are as in Locked.
    int attack = 0;
    int sent = 0;
    int surge = 0;
    Points points = 0;
};

/// So many rows of garbage are waiting now, and so many of those are ready to rise.
struct Waits {
    int rows = 0;
    int ready = 0;

    bool operator==(const Waits&) const = default;
};

struct Rises {
    int rows;
    int hole;
};

struct Ends {
    Ending ending;
    /// The last piece may have earned points without locking.
    Points points = 0;
};

} // namespace rules::report

namespace rules {

using Report = std::variant<report::Enters, report::MovesTo, report::Locks, report::Waits,
                            report::Rises, report::Ends>;

} // namespace rules
