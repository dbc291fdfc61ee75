#pragma once

#include "bot/moves/placements.hpp"

namespace bot {

/// One key, and where it leaves the piece. A soft drop is held until the piece is there.
struct PathStep {
    rules::Action action;
    rules::Piece to;
    /// Whether a direction is held until the piece can go no further.
    bool slides = false;
};

/// Whether a path may use DAS, which saves keys but may take longer than taps.
enum class Shifting : std::uint8_t { TapsOnly, WithDas };

using Path = std::vector<PathStep>;

/// Finds the fewest keys after which a hard drop gives `target`, if the piece does not fall by
/// itself.
std::optional<Path> findPath(const rules::Well& well, const rules::Piece& start,
                             const Placement& target, const rules::RuleSet& rules,
                             Shifting shifting = Shifting::WithDas);

} // namespace bot
