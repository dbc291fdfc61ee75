#pragma once

#include "rules/game.hpp"
#include "view/art.hpp"
#include "view/play_layout.hpp"

#include <optional>

namespace view {

/// The panels around the well: mode, score, level and lines. `best` is the score to beat, or 0.
void drawFigures(Canvas& canvas, const Art& art, const PlayLayout& layout, const rules::Game& game,
                 rules::Points best);
/// The box stays, empty, when there is no piece to show.
void drawNext(Canvas& canvas, const Art& art, const PlayLayout& layout,
              std::optional<rules::PieceKind> kind);

} // namespace view
