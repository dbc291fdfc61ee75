#pragma once

#include "bot/moves/placements.hpp"

namespace bot {

/// One key, and where it leaves the piece. A soft drop is held until the piece is there.
struct PathStep {
    rules::Action action;
    rules::Piece to;
};
using Path = std::vector<PathStep>;

/// Finds the fewest keys after which a hard drop gives `target`, if the piece does not fall by
/// itself.
std::optional<Path> findPath(const rules::Well& well, const rules::Piece& start,
                             const Placement& target, const rules::RuleSet& rules);

} // namespace bot
