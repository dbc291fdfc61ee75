#pragma once

#include "bot/moves/field.hpp"
#include "bot/moves/geometry.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <vector>

namespace bot {

/// How a piece may rotate. It can always shift, fall and rotate clockwise.
struct Freedom {
    const rules::RotationSystem* rotation;
    const Geometries* geometries;
    bool anticlockwise;
    bool halfTurn;
    /// With spins, the same cells are listed once for each kind of spin that can end there.
    rules::SpinRule spins;
};

inline Freedom freedomUnder(const rules::RuleSet& rules) {
    return {rules.rotation, &geometriesOf(*rules.rotation),
            rules.actions.contains(rules::Action::Anticlockwise),
            rules.actions.contains(rules::Action::HalfTurn), rules.spins};
}

struct Placement {
    rules::Piece piece;
    rules::Spin spin = rules::Spin::None;

    /// The same cells can be covered in more than one facing.
    bool operator==(const Placement& other) const {
        return piece.cells() == other.piece.cells() && spin == other.spin;
    }
};

/// A line of play, in which each placement is on the field that those before it leave.
using Line = std::vector<Placement>;

inline std::vector<rules::Piece> piecesOf(const Line& line) {
    std::vector<rules::Piece> pieces(line.size());
    std::ranges::transform(line, pieces.begin(), &Placement::piece);
    return pieces;
}

/// Adds every place where a piece can come to rest from `start`, given all the time in the world.
/// There is none if it does not fit there.
void addPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom,
                   std::vector<Placement>& placements);

/// Adds the placements that lie wholly within the lowest `rows` rows, for a piece that comes from
/// far above the stack.
void addPlacementsBelow(int rows, const Field& field, rules::PieceKind kind, const Freedom& freedom,
                        std::vector<Placement>& placements);

/// Counts the placements that addPlacements would add, which is faster than listing them.
int countPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom);

} // namespace bot
