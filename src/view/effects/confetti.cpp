#include "view/effects/confetti.hpp"

#include "engine/gl/particles.hpp"
#include "view/scene/noise.hpp"

namespace view {
namespace {

constexpr Millis confettiTime = 2900;

} // namespace

bool Confetti::isFlying(Millis now) const {
    return !m_art.look().reducedMotion && engine::elapsed(m_start, now) < confettiTime;
}

void Confetti::draw(Canvas& canvas, Millis now) const {
    if (!isFlying(now)) {
        return;
    }
    constexpr int count = 110;
    const Rect area = canvas.visibleArea();
    std::vector<engine::Particle> bits;
    for (int bit = 0; bit < count; ++bit) {
        const bool isFromLeft = bit % 2 == 0;
        const float inward = area.width * (0.03F + 0.3F * scatter(bit, 1));
        bits.push_back(
            {.start = area.at(isFromLeft ? 0 : 1, 1),
             .velocity = {isFromLeft ? inward : -inward,
                          -area.height * (0.75F + 0.65F * scatter(bit, 2))},
             .acceleration = {0, area.height},
             .size = Vec2(12, 7) * (0.7F + 0.6F * scatter(bit, 3)),
             .colour = m_art.colourOf(static_cast<rules::Block>(bit % rules::pieceKindCount)),
             .spin = (isFromLeft ? 1.0F : -1.0F) * (2 + 7 * scatter(bit, 4)),
             .birth = 0.5F * scatter(bit, 5),
             .life = 2.4F});
    }
    drawParticles(canvas, bits, static_cast<float>(engine::elapsed(m_start, now)) / 1000);
}

} // namespace view
