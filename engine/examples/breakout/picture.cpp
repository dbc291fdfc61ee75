#include "breakout/picture.hpp"

#include "engine/gl/solids.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace breakout {
namespace {

using engine::Colour;
using engine::Solid;
using engine::Vec3;

constexpr Rect frame{0, 0, 960, 720};

Colour colourOf(const Brick& brick) {
    constexpr std::array byRow{0xf5566a, 0xf7953b, 0xf7cf3d, 0x54d86c, 0x35d0e8, 0xb06cf5};
    return mix(Colour::hex(byRow.at(brick.row)), engine::white,
               0.3F * static_cast<float>(brick.hitsLeft - 1));
}

Solid standingOn(const Rect& box, float height, Colour colour) {
    return {{box.centre(), height / 2}, {box.size(), height}, colour};
}

void addDebris(std::vector<Solid>& solids, const Debris& debris, float seconds) {
    for (int part = 0; part < 6; ++part) {
        const Vec2 offset(part % 3 - 1, part < 3 ? -0.5F : 0.5F);
        const Vec3 start(debris.brick.box.centre() + offset * 0.55F, 0.5F);
        const Vec3 velocity(offset * 3.5F, (part % 2 == 0 ? 7.0F : 9.0F) - 9 * seconds);
        solids.push_back(
            {start + velocity * seconds, Vec3(0.5F),
             colourOf(debris.brick).faded(std::max(1 - seconds / Debris::lifeSeconds, 0.0F)),
             Vec3(offset, 1) * 7.0F * seconds});
    }
}

void drawPanel(engine::Canvas& canvas, const engine::Theme& theme, const Court& court) {
    const engine::TextStyle style{theme.bold, 24, theme.text};
    drawText(canvas, fmt::format("Level {}", court.level() + 1), {32, 40}, style);
    drawText(canvas, std::to_string(court.score()), {480, 40},
             style.aligned(engine::Align::Centre));
    for (int life = 0; life < court.lives(); ++life) {
        canvas.fill(Rect::around({920 - 26 * life, 40}, {16, 16}), theme.accent, 8);
    }
    drawText(canvas,
             court.isServing()
                 ? "Space or a click serves · The arrows or the mouse move · Esc pauses"
                 : "",
             {480, 700}, {theme.regular, 16, theme.quietText, engine::Align::Centre});
}

} // namespace

void drawScene(engine::Canvas& canvas, const engine::Theme& theme, const Scene& scene) {
    canvas.paintBackground(
        [](Vec2 at) { return mix(Colour::hex(0x05070f), Colour::hex(0x1b1d4a), at.y); });
    canvas.setView(engine::View::fitting(frame.size(), canvas.size()));
    const auto camera = engine::Camera::lookingAt({courtSize.x / 2, courtSize.y + 12, 19},
                                                  {courtSize.x / 2, 12.4F, 0}, frame, 0.72F);

    const Vec2 ball =
        glm::mix(scene.before.ball().position, scene.now.ball().position, scene.fraction);
    const Vec2 paddle =
        glm::mix(scene.before.paddle().centre(), scene.now.paddle().centre(), scene.fraction);
    drawSolids(canvas, {{{courtSize / 2.0F, -0.2F}, {courtSize, 0.4F}, Colour::hex(0x161c3c)}},
               camera);
    for (const Rect& wall : {walls[2], walls[0], walls[1]}) {
        drawSolids(canvas, {standingOn(wall, 1, Colour::hex(0x5563c9))}, camera);
    }
    canvas.glow(Rect::around(camera.project({ball, 0}), {18, 9}), engine::black.faded(0.6F), 9, 4);

    std::vector<Solid> solids{
        standingOn(Rect::around(paddle, scene.now.paddle().size()), 0.5F, theme.accent),
        {.centre = {ball, ballWidth / 2},
         .size = Vec3(ballWidth),
         .colour = engine::white,
         .form = Solid::Form::Ball}};
    for (const Brick& brick : scene.now.bricks()) {
        solids.push_back(standingOn(brick.box, 0.4F + 0.3F * static_cast<float>(brick.hitsLeft),
                                    colourOf(brick)));
    }
    for (const Debris& debris : scene.debris) {
        addDebris(solids, debris, debris.seconds + scene.fraction * stepLength / 1000);
    }
    drawSolids(canvas, solids, camera);
    drawPanel(canvas, theme, scene.now);
}

} // namespace breakout
