#pragma once

#include "screens/shell/services.hpp"
#include "view/match_view.hpp"
#include "view/panels/hints.hpp"

/// What the screens of a match have in common.
namespace screens {

/// The names that the game itself gives are stored in English, and translated only here.
std::string shownName(std::string_view stored);

view::MatchView::Side sideOf(const Services& services, std::string_view name,
                             const rules::Timeline& timeline, int wins);

/// Draws a card with the score in rounds and both players' figures, `header.own` on the left.
void drawMatchReport(Canvas& canvas, const view::Art& art, const Rect& card,
                     const replay::MatchHeader& header, const rules::Match& match);

} // namespace screens
