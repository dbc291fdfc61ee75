#pragma once

#include "view/theme/art.hpp"

#include <string>
#include <vector>

namespace view {

struct Hint {
    /// What is on the key cap. A hint without keys is left out.
    std::string keys;
    std::string action;
};
using Hints = std::vector<Hint>;

inline constexpr float keyCapHeight = 22;

float keyCapWidth(const Art& art, std::string_view keys);
/// `left` is the middle of its left edge.
void drawKeyCap(Canvas& canvas, const Art& art, std::string_view keys, Vec2 left, bool lit = false);
/// Along the top of `area`, going on below when a row is full.
void drawHints(Canvas& canvas, const Art& art, Hints hints, const Rect& area, Align align);

} // namespace view
