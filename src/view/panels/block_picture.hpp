#pragma once

#include "view/theme/art.hpp"

#include <string_view>

namespace view {

/// A picture made of blocks, with a space between one row and the next. A piece's capital letter is
/// its block, a small letter is its outline, "#" is garbage and "." is nothing.
using BlockPicture = std::string_view;

inline constexpr BlockPicture trophyPicture = "L.OOO.L LOOOOOL ..OOO.. ...O... ..###..";

/// Draws the picture as large as fits, standing on the bottom of `area`, in its middle.
void drawBlockPicture(Canvas& canvas, const Art& art, const Rect& area, BlockPicture picture);

} // namespace view
