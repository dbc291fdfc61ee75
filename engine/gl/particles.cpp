#include "engine/gl/particles.hpp"

#include "engine/math/easing.hpp"

#include <algorithm>
#include <cmath>

namespace engine {
namespace {

void drawParticle(Canvas& canvas, const Particle& particle, float age) {
    const float share = age / particle.life;
    const float opacity = std::min(progress(share, 0, 0.1F), progress(share, 1, 0.7F));
    const Colour colour = particle.colour.faded(opacity);
    const Vec2 centre =
        particle.start + (particle.velocity + particle.acceleration * age / 2.0F) * age;
    if (particle.spin == 0) {
        canvas.glow(Rect::around(centre, particle.size), colour, particle.size.x,
                    particle.size.x / 3);
        return;
    }
    const Vec2 direction(std::cos(particle.spin * age), std::sin(particle.spin * age));
    const Vec2 across = direction * particle.size.x / 2.0F;
    const Vec2 down = Vec2(-direction.y, direction.x) * particle.size.y / 2.0F;
    canvas.polygon({centre - across - down, centre + across - down, centre + across + down,
                    centre - across + down},
                   colour);
}

} // namespace

void drawParticles(Canvas& canvas, std::span<const Particle> particles, float time) {
    for (const Particle& particle : particles) {
        float age = time - particle.birth;
        if (particle.repeats && age > 0) {
            age = std::fmod(age, particle.life);
        }
        if (age > 0 && age < particle.life) {
            drawParticle(canvas, particle, age);
        }
    }
}

} // namespace engine
