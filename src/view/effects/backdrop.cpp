#include "view/effects/backdrop.hpp"

#include "engine/math/easing.hpp"

#include <glm/geometric.hpp>

namespace view {
namespace {

/// The aurora is curtains of light whose folds differ from level to level. `values` are the drift,
/// the energy, the level and the window's aspect.
constexpr engine::Shader aurora{R"(
    vec2 at = vec2((source.x - 0.5) * values.w, 1.0 - source.y);
    float folds = 2.2 + 1.3 * sin(values.z * 1.7);
    float light = 0.0;
    for (float layer = 1.0; layer <= 3.0; ++layer) {
        float wave = at.x * folds * (0.6 + 0.45 * layer) + values.x * 0.11 * layer + values.z * layer;
        float above = at.y - 0.19 * layer - 0.08 * sin(wave) - 0.035 * sin(2.3 * wave - values.x * 0.17);
        float rays = 0.78 + 0.22 * sin(at.x * 31.0 * layer + 3.0 * sin(wave * 1.9));
        light += smoothstep(-0.05, 0.02, above) * exp(-6.0 * max(above, 0.0)) * rays / (1.0 + layer);
    }
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) / 255.0;
    result = vec4(colour.rgb * light * (0.7 + 1.7 * values.y) + noise, 0.0);
)"};

constexpr engine::Shader bloom{R"(
    vec2 at = source * 2.0 - 1.0;
    float streaks = 0.85 + 0.15 * sin(atan(at.y, at.x * 2.0) * 22.0 + values.x * 3.0);
    float light = pow(max(1.0 - length(at), 0.0), 2.2) * streaks;
    result = vec4(colour.rgb * light, 0.0);
)"};

Colour glowOf(const Theme& theme, float level) {
    const auto& glows = theme.glows;
    const auto index = static_cast<std::size_t>(level) - 1;
    return mix(glows[index % glows.size()], glows[(index + 1) % glows.size()],
               level - std::floor(level));
}

} // namespace

void drawBackdrop(Canvas& canvas, const Art& art, const Mood& mood) {
    if (art.look().highContrast) {
        canvas.paintBackground([](Vec2 /*at*/) { return engine::black; });
        return;
    }
    const Colour glow = glowOf(art.theme(), mood.level);
    canvas.paintBackground([glow, night = art.theme().night](Vec2 at) {
        const float nearness =
            engine::progress(glm::length((at - Vec2(0.5F, 1.03F)) * Vec2(0.8F, 1)), 1.12F, 0.03F);
        return mix(night, glow, nearness * (0.3F + 0.7F * nearness));
    });
    if (art.look().rich) {
        canvas.shade(aurora, canvas.visibleArea(),
                     mix(glow, art.theme().danger, 0.3F * mood.danger),
                     {mood.drift, mood.energy, mood.level, canvas.size().x / canvas.size().y});
    }
}

void drawBloom(Canvas& canvas, const Rect& rows, Colour colour, float left) {
    const Vec2 size(rows.width * (3 - left), rows.height * 2 + 260 - 90 * left);
    canvas.shade(bloom, Rect::around(rows.centre(), size), colour.faded(0.8F * left * left),
                 {left, 0, 0, 0});
}

} // namespace view
