#pragma once

#include "coach/appraisal.hpp"

/// In a race the currency is time, so keys and hesitation count as well as placements.
namespace coach {

/// Returns the median time that a piece took.
rules::Time usualDurationOf(std::span<const Turn> turns);

/// Lists what took needless time: wasted presses, and a wait far beyond the `usual`.
std::vector<Criticism> criticismsOfPace(const Turn& turn, rules::Time usual,
                                        const replay::Header& header);

/// Where the seconds of a race went.
struct RaceAccount {
    /// These are the times that each ten lines took, or each ten rows of garbage.
    std::vector<rules::Time> splits{};
    /// These are estimates, at the player's own usual time for a press and for a piece.
    rules::Time lostToKeys = 0;
    rules::Time lostToHesitation = 0;
    rules::Time lostToHolds = 0;
    rules::Time lostToPieces = 0;
    /// A race for lines needs no more pieces than fill them.
    int needlessPieces = 0;
};

inline constexpr int linesASplit = 10;

RaceAccount accountOf(const Transcript& race);

} // namespace coach
