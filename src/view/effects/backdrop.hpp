#pragma once

#include "view/theme/art.hpp"

namespace view {

/// What the backdrop answers to.
struct Mood {
    /// Each level has a hue of its own, and a fraction lies between two.
    float level = 1;
    /// The energy and the danger run from 0 to 1. Like the drift, they show only in the rich look.
    float energy = 0;
    float danger = 0;
    /// The drift counts seconds at the calmest pace, and runs faster with more energy.
    float drift = 0;
};

/// Covers the window.
void drawBackdrop(Canvas& canvas, const Art& art, const Mood& mood = {});

/// Draws the light that spills from cleared rows, and fades as `left` goes from 1 to 0.
void drawBloom(Canvas& canvas, const Rect& rows, Colour colour, float left);

} // namespace view
