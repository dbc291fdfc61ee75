#pragma once

#include "screens/play/gauges.hpp"
#include "screens/shell/services.hpp"
#include "view/game_view.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/play_layout.hpp"

namespace screens {

/// Returns the score that the current game's view marks the passing of, or 0 where points do not
/// rank.
rules::Points pointsToBeat(const Services& services);

bool glidesBetweenRows(const Services& services, const rules::Game& game);
/// Returns how to draw the current game, by the player's settings.
view::ViewOptions viewOptionsOf(const Services& services);
/// Returns how to draw any other game.
view::ViewOptions viewOptionsOf(const Services& services, const rules::Timeline& timeline,
                                const Rivalry& rivalry = {});
/// Returns all of the page that is above these hints.
Rect areaAbove(const Services& services, const view::Hints& hints);

/// Draws a card beside the well, and returns the room on it, which is this tall.
Rect drawNoteCard(Canvas& canvas, const view::Art& art, const view::PlayLayout& layout,
                  float height);

} // namespace screens
