#pragma once

#include "screens/shell/services.hpp"
#include "view/board/board_layout.hpp"

#include <string_view>

/// These place the words and buttons that stand in a well. Places are in the board's units.
namespace screens {

/// Returns the place for a widget whose top is this far down the well.
inline Rect rowInWell(const rules::Game& game, float top) {
    constexpr float margin = 20;
    return {margin, top, view::BoardLayout(game.rules()).well.width - 2 * margin, 42};
}

/// Draws centred and wrapped text, from this far down the well.
inline void writeInWell(Canvas& canvas, const rules::Game& game, std::string_view text, float top,
                        const engine::TextStyle& style) {
    view::drawParagraph(canvas, text, rowInWell(game, top), style.aligned(Align::Centre));
}

} // namespace screens
