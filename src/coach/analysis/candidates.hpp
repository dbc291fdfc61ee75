#pragma once

#include "bot/search/search.hpp"
#include "coach/appraisal.hpp"

#include <functional>
#include <string>

namespace coach {

/// A placement that is worth a look.
struct Candidate {
    /// The placement comes first, and then the best play after it.
    bot::Line line;
    bool holds;
    /// This is how much worse it is than the best.
    Cost loss;
    /// This is in the player's language.
    std::string reason{};

    /// A smaller loss than this is only noise of the search.
    [[nodiscard]] bool isAsGoodAsBest() const { return loss < 5; }
};

/// The first of these answers at once, and each later one sees more.
inline constexpr std::array<bot::Effort, 4> deepeningEfforts{
    {{3, 12}, {6, 40}, {6, 250}, {6, 1500}}};

/// Lists at most `count` placements, the best first. Each is followed by a search of its own, so
/// that none loses by being crowded out of the beam. The list is empty if every placement tops out,
/// or if `proceeds` says no.
std::vector<Candidate> candidatesOf(const bot::Situation& situation, const bot::Weights& weights,
                                    bot::Effort effort, int count,
                                    const std::function<bool()>& proceeds);

} // namespace coach
