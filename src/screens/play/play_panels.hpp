#pragma once

#include "screens/shell/context.hpp"
#include "view/game_view.hpp"
#include "view/panels/hints.hpp"

namespace screens {

/// How to draw the current game, by the player's settings.
view::ViewOptions viewOptionsOf(const Context& context);
/// For any other.
view::ViewOptions viewOptionsOf(const profile::Settings& settings, const rules::Timeline& timeline);
/// The keys that do something in `game`, as they are bound now.
view::Hints playHintsOf(const Context& context, const rules::Timeline& timeline);

/// In short, for one of two players at a keyboard.
view::Hints halfHintsOf(const Context& context, const rules::RuleSet& rules, profile::Device half);

} // namespace screens
