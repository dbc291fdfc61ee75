#pragma once

#include "profile/profile.hpp"
#include "screens/shell/short_names.hpp"
#include "view/theme/art.hpp"

#include <vector>

namespace screens {

/// Returns the rows of a top five that fills `area`.
std::vector<Rect> scoreRowsIn(const Rect& area);
/// Draws one of those rows. Where there is room, it also gives the lines and the date.
void drawScoreRow(Canvas& canvas, const view::Art& art, const Rect& row,
                  const profile::Profile& profile, const profile::Ranking& ranking, int place);
void drawScoreTable(Canvas& canvas, const view::Art& art, const Rect& area,
                    const profile::Profile& profile, const profile::Ranking& ranking);

} // namespace screens
