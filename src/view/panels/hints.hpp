#pragma once

#include "view/theme/art.hpp"

#include <string>
#include <vector>

namespace view {

struct Hint {
    /// The key cap shows this text. A hint without keys is left out.
    std::string keys;
    std::string action;
};
using Hints = std::vector<Hint>;

inline constexpr float keyCapHeight = 22;

float keyCapWidth(const Art& art, std::string_view keys);
/// `left` is the middle of the cap's left edge.
void drawKeyCap(Canvas& canvas, const Art& art, std::string_view keys, Vec2 left, bool lit = false);
/// Draws the hints along the top of `area`, and goes on below when a row is full.
void drawHints(Canvas& canvas, const Art& art, Hints hints, const Rect& area, Align align);

} // namespace view
