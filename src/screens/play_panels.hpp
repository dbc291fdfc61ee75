#pragma once

#include "screens/context.hpp"
#include "view/game_view.hpp"
#include "view/hints.hpp"

namespace screens {

/// How to draw the current game, by the player's settings.
view::ViewOptions viewOptionsOf(const Context& context);
/// The keys that do something in `game`, as they are bound now.
view::Hints playHintsOf(const Context& context, const rules::Game& game);

} // namespace screens
