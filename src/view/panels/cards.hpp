#pragma once

#include "view/theme/art.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace view {

inline constexpr float cardRadius = 16;
/// This much lies between the edge of a card and what is on it.
inline constexpr float cardPadding = 22;

void drawCard(Canvas& canvas, const Art& art, const Rect& card);
/// Draws a card that can be chosen, which lights up when it has the focus.
void drawCard(Canvas& canvas, const Art& art, const Rect& card, bool focused);
/// Returns the room on a card, below its title.
Rect insideTitledCard(const Rect& card);
/// Returns that room too.
Rect drawTitledCard(Canvas& canvas, const Art& art, const Rect& card, std::string_view title);

/// `keyCap` names the button's shortcut, and may be empty.
void drawButton(Canvas& canvas, const Art& art, const Rect& rect, std::string_view label,
                std::string_view keyCap, bool focused);
/// Marks the row of a list that has the focus.
void drawRowFocus(Canvas& canvas, const Art& art, const Rect& row);
/// `share` runs from 0 to 1.
void drawMeter(Canvas& canvas, const Art& art, const Rect& rect, float share);

/// Each figure is a label and its value.
using Figures = std::vector<std::pair<std::string, std::string>>;

/// Draws a line for each figure, with the value on the right.
void drawFigureList(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures);
/// Draws each value large, over its label.
void drawFigureGrid(Canvas& canvas, const Art& art, const Rect& area, const Figures& figures,
                    std::size_t columns);

} // namespace view
