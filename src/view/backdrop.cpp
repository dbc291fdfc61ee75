#include "view/backdrop.hpp"

#include "engine/math/easing.hpp"

#include <glm/geometric.hpp>

namespace view {
namespace {

using engine::Colour;
using engine::Vec2;

constexpr Colour night = Colour::hex(0x080b18);
constexpr std::array glows{Colour::hex(0x2b2a72), Colour::hex(0x10496b), Colour::hex(0x4f2070),
                           Colour::hex(0x6b1f3d)};

Colour glowOf(float level) {
    const auto index = static_cast<std::size_t>(level) - 1;
    return mix(glows[index % glows.size()], glows[(index + 1) % glows.size()],
               level - std::floor(level));
}

} // namespace

void drawBackdrop(engine::Canvas& canvas, float level) {
    const Colour glow = glowOf(level);
    canvas.shade(canvas.visibleArea(), [glow](Vec2 at) {
        const float nearness =
            engine::progress(glm::length((at - Vec2(0.5F, 1.03F)) * Vec2(0.8F, 1)), 1.12F, 0.03F);
        return mix(night, glow, nearness * (0.3F + 0.7F * nearness));
    });
}

} // namespace view
