#pragma once

#include "view/theme/art.hpp"

#include <string_view>

namespace view {

/// Returns how far across a box aligned text is anchored, from 0 at the left to 1 at the right.
float shareAcross(Align align);

/// Draws one line along the middle of `box`, smaller if it would be too wide.
void drawLine(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style);
/// Draws such a line in spaced capitals. They close up before they get smaller.
void drawLabel(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style);

float paragraphHeight(std::string_view text, float width, const TextStyle& style);
/// Draws the text wrapped to the width of `area`, from its top.
void drawParagraph(Canvas& canvas, std::string_view text, const Rect& area, const TextStyle& style);
/// Draws a paragraph, in smaller text if it would run out at the bottom.
void drawParagraphWithin(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style);
/// Draws a paragraph at the top of `rest`, which loses its height and the gap.
void flowParagraph(Canvas& canvas, std::string_view text, Rect& rest, const TextStyle& style,
                   float gap = 0);

void drawGlowingText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style);
/// Darkens the scene around `box`, so that text can stand there without a card. The shadow
/// fades out over twice `reach`.
void drawShadow(Canvas& canvas, const Art& art, const Rect& box, float reach = 12);
/// Draws a line as drawLine does, over a shadow of its own width.
void drawShadowedLine(Canvas& canvas, const Art& art, std::string_view text, const Rect& box,
                      const TextStyle& style);

} // namespace view
