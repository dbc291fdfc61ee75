#pragma once

#include "coach/analysis/analysis.hpp"
#include "coach/analysis/candidates.hpp"
#include "coach/analysis/outlook.hpp"

/// What the analysis board says, in the player's language.
namespace coach {

struct Caption {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    std::string text;
    Tone tone = Tone::Plain;
};

/// Returns the few words that stand beside a move in the list, which may be none.
Caption captionOf(const Analysis& analysis, const Analysis::Row& row);

/// Returns the coach's advice on a move, and the player's comment.
std::string notesOn(const Node& node);

/// Gives "Best move", or the loss in holes, as in "−0.6".
std::string verdictOn(const Candidate& candidate, bool isFirst);
/// Gives the pieces of its line, and says if it begins with a hold.
std::string lineTextOf(const Candidate& candidate);

std::string textOf(const Outlook& outlook);
/// Returns the comment for the branch that shows one case.
std::string commentOn(const Outlook::Case& shown, const Outlook& outlook);

} // namespace coach
