#pragma once

#include "engine/gl/canvas.hpp"

#include <span>

namespace engine {

/// A speck whose place depends only on its age, so it looks the same at any frame rate and needs no
/// update. Lengths are in the canvas's units, and times are in seconds.
struct Particle {
    Vec2 start{0, 0};
    Vec2 velocity{0, 0};
    Vec2 acceleration{0, 0};
    Vec2 size{4, 4};
    Colour colour = white;
    /// This is in radians a second. A particle that does not spin is round.
    float spin = 0;
    float birth = 0;
    float life = 1;
    /// A particle that repeats is born again as soon as it dies.
    bool repeats = false;
};

/// Draws those that are alive at `time`. Each fades in when it is born and out before it dies.
void drawParticles(Canvas& canvas, std::span<const Particle> particles, float time);

} // namespace engine
