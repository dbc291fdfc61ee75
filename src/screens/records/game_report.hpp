#pragma once

#include "rules/game/timeline.hpp"
#include "view/theme/art.hpp"

namespace screens {

/// Draws cards with a game's totals, its clears and its pace.
void drawGameReport(engine::Canvas& canvas, const view::Art& art, const engine::Rect& area,
                    const rules::Timeline& timeline);

} // namespace screens
