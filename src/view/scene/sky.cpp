#include "view/scene/sky.hpp"

#include "engine/gl/particles.hpp"
#include "view/scene/noise.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace view {
namespace {

using engine::Colour;
using engine::Vec2;

constexpr Colour dangerLight = Colour::hex(0xff3040);

float shorterSideOf(const engine::Canvas& canvas) {
    return std::min(canvas.size().x, canvas.size().y);
}

Colour lightColourOf(const Scene& scene, const SceneMotion& motion) {
    return mix(Colour::hex(scene.light.colour), dangerLight, 0.75F * motion.danger);
}

void paintBand(engine::Canvas& canvas, float top, float bottom, Colour above, Colour below) {
    const engine::Rect band = engine::Rect::between({0, top}, {canvas.size().x, bottom});
    canvas.gradient(engine::cornersOf(band), {above, above, below, below});
}

void paintRing(engine::Canvas& canvas, Vec2 centre, float inner, float outer, Colour inside,
               Colour outside) {
    constexpr int sides = 40;
    const auto direction = [](int side) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(side % sides) / sides;
        return Vec2(std::cos(angle), std::sin(angle));
    };
    for (int side = 0; side < sides; ++side) {
        const Vec2 from = direction(side);
        const Vec2 to = direction(side + 1);
        canvas.gradient({centre + from * inner, centre + to * inner, centre + to * outer,
                         centre + from * outer},
                        {inside, inside, outside, outside});
    }
}

void paintStars(engine::Canvas& canvas, const Scene& scene, float horizon) {
    const float aspect = std::min(canvas.size().x / canvas.size().y, 4.0F);
    const auto count = static_cast<int>(static_cast<float>(scene.sky.stars) * aspect);
    for (int star = 0; star < count; ++star) {
        const Vec2 share(scatter(star, 1), scatter(star, 2));
        const Vec2 centre = glm::floor(share * Vec2(canvas.size().x, horizon)) + 0.5F;
        const float brightness = scatter(star, 3);
        const float size = std::max(shorterSideOf(canvas) / 420 * brightness, 0.8F);
        const Colour colour = engine::white.faded((0.25F + 0.6F * brightness) * (1 - share.y));
        if (scene.identity == Identity::Retro) {
            const float side = std::ceil(shorterSideOf(canvas) / 100);
            canvas.fill({centre.x, centre.y, side, side}, colour);
            continue;
        }
        canvas.gradient({centre - Vec2(size, 0), centre - Vec2(0, size), centre + Vec2(size, 0),
                         centre + Vec2(0, size)},
                        {colour, colour, colour, colour});
    }
}

/// An aurora is upright rays side by side. Each is brightest near its hem, and turns violet as it
/// fades upward.
void paintCurtains(engine::Canvas& canvas, Colour colour, const SceneMotion& motion) {
    struct Ray {
        Vec2 hem;
        float length;
        float brightness;
    };
    const float unit = shorterSideOf(canvas);
    const auto rayAt = [&](float pixel) {
        const float x = (pixel - canvas.size().x / 2) / unit;
        const float fold = wander(x * 2.4F + motion.drift * 0.05F, 11);
        const float streak = wander(x * 46 - motion.drift * 0.5F, 12);
        const float patch = wander(x * 7 + motion.drift * 0.16F, 13);
        return Ray{
            {pixel, canvas.size().y * (0.22F + 0.2F * fold + 0.018F * streak + 0.03F * patch)},
            canvas.size().y * (0.2F + 0.08F * patch),
            (0.4F + 0.2F * streak + 0.2F * patch) * (1 + 0.25F * motion.energy)};
    };
    const float pitch = std::max(unit / 140, 2.0F);
    const Colour violet = Colour::hex(0x6a4cd8);
    for (int column = 0; static_cast<float>(column) * pitch < canvas.size().x; ++column) {
        const Ray left = rayAt(static_cast<float>(column) * pitch);
        const Ray right = rayAt(static_cast<float>(column + 1) * pitch);
        const auto paintPart = [&](float from, float to, Colour below, Colour above) {
            const auto at = [](const Ray& ray, float share) {
                return ray.hem - Vec2(0, ray.length * share);
            };
            canvas.gradient({at(left, to), at(right, to), at(right, from), at(left, from)},
                            {above.faded(left.brightness), above.faded(right.brightness),
                             below.faded(right.brightness), below.faded(left.brightness)});
        };
        const Colour between = mix(colour, violet, 0.55F).faded(0.45F);
        paintPart(-0.16F, 0, colour.faded(0), colour);
        paintPart(0, 0.45F, colour, between);
        paintPart(0.45F, 1, between, violet.faded(0));
    }
}

/// Master's sky is rings of dashes, which turn against each other as the wheels of a clock do.
void paintDials(engine::Canvas& canvas, Colour colour, const SceneMotion& motion) {
    constexpr int rings = 9;
    const float unit = shorterSideOf(canvas);
    for (int ring = 0; ring < rings; ++ring) {
        const auto place = static_cast<float>(ring);
        const float radius = unit * (0.3F + 0.105F * place);
        const int dashes = 22 + 6 * ring;
        const float pitch = 2 * std::numbers::pi_v<float> / static_cast<float>(dashes);
        const float turn = place + motion.drift * (ring % 2 == 0 ? 0.03F : -0.02F);
        const auto at = [&](float angle) {
            return canvas.size() / 2.0F + radius * Vec2(std::cos(angle), std::sin(angle));
        };
        for (int dash = 0; dash < dashes; ++dash) {
            const float start = turn + pitch * static_cast<float>(dash);
            canvas.line(at(start), at(start + 0.6F * pitch), unit * (0.007F + 0.0012F * place),
                        colour.faded(0.2F + 0.12F * motion.energy - 0.012F * place));
        }
    }
}

} // namespace

void paintSky(engine::Canvas& canvas, const Scene& scene) {
    const float horizon = std::round(scene.ridges.front().level * canvas.size().y);
    const float middle = std::round(horizon * 0.62F);
    const Colour low = Colour::hex(scene.sky.horizon);
    paintBand(canvas, 0, middle, Colour::hex(scene.sky.top), Colour::hex(scene.sky.middle));
    paintBand(canvas, middle, horizon, Colour::hex(scene.sky.middle), low);
    paintBand(canvas, horizon, canvas.size().y, low, low);
    paintStars(canvas, scene, horizon);
}

void paintLights(engine::Canvas& canvas, const Scene& scene, const SceneMotion& motion) {
    if (scene.identity == Identity::Master) {
        paintDials(canvas, lightColourOf(scene, motion), motion);
    }
    const Vec2 centre = scene.light.place * canvas.size();
    const float radius = scene.light.radius * shorterSideOf(canvas);
    const float reach =
        scene.light.halo * shorterSideOf(canvas) * (1 + 0.7F * motion.energy) - radius;
    const Colour colour = lightColourOf(scene, motion);
    const auto haloAt = [&](float share) {
        return colour.faded((0.38F + 0.22F * motion.energy) * (1 - share) * (1 - share));
    };
    constexpr int rings = 4;
    for (int ring = 0; ring < rings; ++ring) {
        const float from = static_cast<float>(ring) / rings;
        const float to = static_cast<float>(ring + 1) / rings;
        paintRing(canvas, centre, radius + reach * from, radius + reach * to, haloAt(from),
                  haloAt(to));
    }
    if (radius > 0) {
        paintRing(canvas, centre, 0, radius, colour, colour);
        paintRing(canvas, centre, radius, radius + 1.5F, colour, colour.faded(0));
    }
    if (scene.sky.curtains) {
        paintCurtains(canvas,
                      mix(Colour::hex(*scene.sky.curtains), dangerLight, 0.7F * motion.danger),
                      motion);
    }
}

void paintReflection(engine::Canvas& canvas, const Scene& scene, const SceneMotion& motion) {
    if (!scene.light.waterline || scene.light.radius == 0) {
        return;
    }
    constexpr int ripples = 44;
    const float unit = shorterSideOf(canvas);
    for (int ripple = 0; ripple < ripples; ++ripple) {
        const float share = static_cast<float>(ripple) / ripples;
        const float time = motion.drift * 0.5F + static_cast<float>(7 * ripple);
        const Vec2 centre =
            Vec2(scene.light.place.x, *scene.light.waterline + 0.005F + 0.27F * share) *
                canvas.size() +
            Vec2((wander(time, 21) - 0.5F) * unit * 0.1F * share, 0);
        const Vec2 size(unit * scene.light.radius * (0.6F + (1.2F + share) * wander(time, 22)),
                        unit / 330);
        const Colour colour = lightColourOf(scene, motion).faded(0.7F * (1 - share));
        canvas.gradient(engine::cornersOf(engine::Rect::around(centre, size)),
                        {colour, colour, colour, colour});
    }
}

void paintMotes(engine::Canvas& canvas, const Scene& scene, const SceneMotion& motion) {
    constexpr float life = 9;
    std::vector<engine::Particle> motes;
    for (int mote = 0; mote < scene.motes.count; ++mote) {
        const float nearness = 0.4F + scatter(mote, 31);
        const Vec2 velocity = scene.motes.velocity * canvas.size().y * nearness;
        const Vec2 midway = Vec2(scatter(mote, 32), scatter(mote, 33)) * canvas.size();
        motes.push_back(
            {.start = midway - velocity * life / 2.0F,
             .velocity = velocity,
             .size = Vec2(shorterSideOf(canvas) / 260 * nearness),
             .colour = Colour::hex(scene.motes.colour).faded(0.5F + 0.4F * motion.energy),
             .birth = -life * scatter(mote, 34),
             .life = life,
             .repeats = true});
    }
    drawParticles(canvas, motes, motion.drift);
}

} // namespace view
