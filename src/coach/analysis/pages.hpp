#pragma once

#include "coach/analysis/analysis.hpp"
#include "notation/fumen.hpp"

/// Between an analysis and the pages of a fumen.
namespace coach {

/// Makes a line of the pages, with their comments. A page that does not follow from the one before
/// is a position that was set up. The spec's well must have ten columns.
Analysis analysisOf(const notation::Fumen& fumen, const rules::GameSpec& spec);

/// Makes a page of each move of the line, from the node `first` on, with its hold, queue and
/// comment.
std::vector<notation::FumenPage> pagesOf(const Analysis& analysis, int first = 0);

} // namespace coach
