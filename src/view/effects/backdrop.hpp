#pragma once

#include "view/theme/art.hpp"

namespace view {

/// What the backdrop answers to.
struct Mood {
    /// Each level has a hue of its own, and a fraction lies between two.
    float level = 1;
    /// The rest shows only in the rich look. Both of these run from 0 to 1.
    float energy = 0;
    float danger = 0;
    /// How far it has drifted, in seconds at its calmest.
    float drift = 0;
};

/// Covers the window.
void drawBackdrop(Canvas& canvas, const Art& art, const Mood& mood = {});

/// Light that spills from cleared rows, and fades as `left` goes from 1 to 0.
void drawBloom(Canvas& canvas, const Rect& rows, Colour colour, float left);

} // namespace view
