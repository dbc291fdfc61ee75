#include "view/effects/debris.hpp"

#include "engine/math/easing.hpp"

#include <cmath>

namespace view {
namespace {

using engine::Vec3;

constexpr Vec3 gravity{0, 620, 0};

float randomBetween(rules::Random& random, float low, float high) {
    constexpr int steps = 1000;
    return std::lerp(low, high, static_cast<float>(random.below(steps)) / steps);
}

/// Returns how far something has flown at this age, which is in milliseconds.
Vec3 flightOf(Vec3 velocity, float age) {
    const float seconds = age / 1000;
    return (velocity + gravity * seconds / 2.0F) * seconds;
}

float opacityAt(float age) {
    return engine::progress(age, Debris::flightTime, Debris::flightTime * 0.45F);
}

} // namespace

Debris::Debris(Kind kind, const rules::ClearedRows& rows, int columns, rules::Random& random)
    : m_kind(kind) {
    constexpr engine::Corners<Vec2> square{
        {{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}}};
    const auto between = [&random](float low, float high) {
        return randomBetween(random, low, high);
    };
    const float force = 0.85F + 0.1F * static_cast<float>(rows.count);
    for (int index = 0; index < rows.count * columns; ++index) {
        const int row = index / columns;
        const int x = index % columns;
        // The bits fly outward, so that the stack is soon in plain view again.
        const float offCentre =
            static_cast<float>(2 * x + 1 - columns) / static_cast<float>(columns);
        // The cracks in a block run from one point to its four corners.
        const Vec2 impact{between(-0.35F, 0.35F), between(-0.35F, 0.35F)};
        for (std::size_t side = 0; side < (kind == Kind::Cubes ? 1 : square.size()); ++side) {
            const float outward = std::copysign(1.0F, offCentre + between(-0.1F, 0.1F));
            const Vec3 velocity =
                kind == Kind::Cubes
                    ? Vec3{outward * between(190, 330), between(-480, -220), between(330, 600)}
                    : Vec3{outward * between(40, 420), between(-460, -20), 0};
            const Vec2 from = square[side];
            const Vec2 to = square[(side + 1) % square.size()];
            m_bits.push_back(
                {{x, rows.heights[row]},
                 rows.blocks[row][x],
                 (velocity + Vec3(150 * offCentre, 0, 0)) * force,
                 {between(-6, 6), between(-6, 6), between(-4, 4)},
                 {impact, from, glm::mix(from, to, 0.6F), glm::mix(impact, to, 0.8F)}});
        }
    }
}

void Debris::draw(Canvas& canvas, const Art& art, const BoardLayout& layout, float age) const {
    if (m_kind == Kind::Cubes) {
        drawCubes(canvas, art, layout, age);
        return;
    }
    for (const Bit& bit : m_bits) {
        const Rect block = layout.rectOf(bit.cell).moved(Vec2(flightOf(bit.velocity, age)));
        const Colour colour = art.colourOf(bit.block).faded(opacityAt(age));
        if (m_kind == Kind::Glass) {
            drawSplinter(canvas, bit, colour, block, age);
        } else {
            const float side = layout.cell / 3;
            const Vec2 corner = glm::round(block.centre() / side + bit.outline[1]) * side;
            canvas.fill({corner.x, corner.y, side, side}, colour);
        }
    }
}

void Debris::drawCubes(Canvas& canvas, const Art& art, const BoardLayout& layout, float age) const {
    constexpr float eyeDistance = 900;
    std::vector<engine::Solid> cubes;
    for (const Bit& bit : m_bits) {
        const Vec3 start(layout.rectOf(bit.cell).centre(), -layout.cell / 2);
        cubes.push_back({start + flightOf(bit.velocity, age),
                         Vec3(layout.cell * (0.3F + 0.45F * engine::progress(age, flightTime, 0))),
                         art.colourOf(bit.block).faded(opacityAt(age)), bit.spin * age / 1000.0F});
    }
    drawSolids(canvas, std::move(cubes),
               engine::Camera::overCanvas({layout.well.at(0.5F, 0.65F), eyeDistance}));
}

void Debris::drawSplinter(Canvas& canvas, const Bit& bit, Colour colour, const Rect& block,
                          float age) {
    const Vec3 turn = bit.spin * 2.0F * age / 1000.0F;
    // A splinter that tumbles is seen ever narrower, and catches the light at one angle only.
    const float narrowing = std::max(std::abs(std::cos(turn.y)), 0.2F);
    const float glint = std::pow(std::abs(std::sin(turn.y + bit.spin.x)), 12.0F);
    const Vec2 across = Vec2(std::cos(turn.z), std::sin(turn.z));
    const Vec2 down(-across.y, across.x);
    const Vec2 pivot = (bit.outline[0] + bit.outline[1] + bit.outline[3]) / 3.0F;
    engine::Corners<Vec2> corners = bit.outline;
    for (Vec2& corner : corners) {
        const Vec2 own = corner - pivot;
        corner = block.centre() + (pivot + across * own.x * narrowing + down * own.y) * block.width;
    }
    const Colour light = engine::white.faded(colour.alpha);
    canvas.polygon(corners, mix(colour, light, 0.7F * glint).faded(0.72F));
    canvas.line(corners[0], corners[1], 1.3F, mix(colour, light, 0.75F));
}

} // namespace view
