#pragma once

#include "bot/moves/field.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <vector>

namespace bot {

/// What a piece may do besides shifting, falling and turning clockwise.
struct Freedom {
    bool kicks = true;
    bool anticlockwise = true;
    bool halfTurn = false;
    /// The same cells are then listed once for each kind of spin that can end there.
    bool spins = false;
};

constexpr Freedom freedomUnder(const rules::RuleSet& rules) {
    return {rules.kicks, rules.actions.contains(rules::Action::Anticlockwise),
            rules.actions.contains(rules::Action::HalfTurn), rules.scoring.hasBonuses};
}

struct Placement {
    rules::Piece piece;
    rules::Spin spin = rules::Spin::None;

    /// The same cells can be covered in more than one facing.
    bool operator==(const Placement& other) const {
        return piece.cells() == other.piece.cells() && spin == other.spin;
    }
};

/// Adds every place where a piece can come to rest from `start`, given all the time in the world.
/// There is none if it does not fit there.
void addPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom,
                   std::vector<Placement>& placements);

/// The same, only counted.
int countPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom);

} // namespace bot
