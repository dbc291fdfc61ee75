#include "stealth/picture.hpp"

#include <glm/glm.hpp>

namespace stealth {
namespace {

using engine::Canvas;
using engine::Colour;
using engine::Rect;

constexpr Colour floorColour = Colour::hex(0x111827);
constexpr Colour wallColour = Colour::hex(0x3b4a6b);
constexpr Colour exitColour = Colour::hex(0x54d86c);
constexpr Colour heroineColour = Colour::hex(0x35d0e8);
constexpr Colour calmColour = Colour::hex(0xf7cf3d);
constexpr Colour alarmColour = Colour::hex(0xf5566a);

Vec2 towards(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// The whole map if its cells stay large enough, and otherwise the part around the heroine.
engine::View viewOf(const Map& map, Vec2 heroine, Vec2 window) {
    const Vec2 room = window * Vec2(0.94F, 0.78F);
    const float scale =
        std::ceil(std::max(engine::View::fitting(map.size, room).scale, window.y / 26));
    const Vec2 half = glm::min(room / scale, Vec2(map.size)) / 2.0F;
    return {scale,
            glm::round(window / 2.0F - glm::clamp(heroine, half, Vec2(map.size) - half) * scale)};
}

void drawTiles(Canvas& canvas, const Map& map) {
    const Cell first = glm::max(Cell(canvas.visibleArea().at(0, 0)), 0);
    const Cell last = glm::min(Cell(canvas.visibleArea().at(1, 1)), map.size - 1);
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            const Rect tile = Rect::around(Vec2(cell) + 0.5F, {1, 1});
            if (map.isWall(cell)) {
                canvas.fill(tile.grown(-0.025F), wallColour, 0.08F);
            } else if (map.at(cell) == 'E') {
                canvas.glow(tile.grown(-0.1F), exitColour.faded(0.5F), 0.2F, 0.4F);
                canvas.outline(tile.grown(-0.12F), exitColour, 0.15F, 0.1F);
            }
        }
    }
}

void drawSight(Canvas& canvas, const Level& level, Vec2 eye, float gaze, Colour colour) {
    constexpr int slices = 40;
    const auto rim = [&](int slice) {
        return level.endOfSight(
            eye,
            eye + towards(gaze + sightAngle * (2.0F * static_cast<float>(slice) / slices - 1)) *
                      sightRange);
    };
    Vec2 last = rim(0);
    for (int slice = 1; slice <= slices; ++slice) {
        const Vec2 next = rim(slice);
        canvas.triangle({eye, last, next}, colour.faded(0.26F));
        last = next;
    }
}

void drawPerson(Canvas& canvas, Vec2 place, Vec2 facing, Colour colour) {
    canvas.glow(Rect::around(place, {0.62F, 0.62F}), colour, 1, 0.02F);
    canvas.glow(Rect::around(place + facing * 0.19F, {0.2F, 0.2F}), floorColour, 1, 0.02F);
}

void drawPanel(Canvas& canvas, const engine::Theme& theme, const Level& level) {
    canvas.setView(engine::View::fitting({960, 720}, canvas.size()));
    const Rect window = canvas.visibleArea();
    canvas.fill({window.left, window.top, window.width, 64}, engine::black.faded(0.8F));
    drawText(canvas, level.map().name + " · " + level.map().code, window.at(0, 0) + Vec2(28, 32),
             {theme.bold, 22, theme.text});
    const Rect bar{window.right() - 228, window.top + 27, 200, 10};
    canvas.fill(bar, theme.groove, 5);
    canvas.fill({bar.left, bar.top, bar.width * static_cast<float>(level.points()) / fullPoints,
                 bar.height},
                level.isSeen() ? alarmColour : heroineColour, 5);
    drawText(canvas, (level.isSeen() ? "Seen!  " : "") + std::to_string(level.points()),
             bar.at(-0.06F, 0.5F), {theme.bold, 22, theme.text, engine::Align::Right});
    drawText(canvas, "Arrows walk · Space shouts · Esc pauses", window.at(0.5F, 1) - Vec2(0, 28),
             {theme.regular, 16, theme.quietText, engine::Align::Centre});
}

} // namespace

void drawLevel(Canvas& canvas, const engine::Theme& theme, const Level& level, float fraction) {
    const Vec2 heroine = level.heroine().place(fraction);
    canvas.setView(viewOf(level.map(), heroine, canvas.size()));
    canvas.fill(Rect::between({0, 0}, level.map().size), floorColour);
    drawTiles(canvas, level.map());
    for (const Guard& guard : level.guards()) {
        const Vec2 place = guard.place(guard.stepsToWait > 0 ? 0 : fraction);
        if (canvas.visibleArea().grown(sightRange).contains(place)) {
            drawSight(canvas, level, place, guard.gaze,
                      level.sees(guard) ? alarmColour : calmColour);
            drawPerson(canvas, place, towards(guard.gaze), guard.sound ? calmColour : alarmColour);
        }
    }
    drawPerson(canvas, heroine, level.heroine().heading, heroineColour);
    if (level.shout()) {
        const float spread =
            std::min((static_cast<float>(level.shout()->age) + fraction) / 25, 1.0F);
        canvas.outline(Rect::around(level.shout()->place, Vec2(2 * earshot * spread)),
                       heroineColour.faded(1 - spread * spread), earshot, 0.08F);
    }
    drawPanel(canvas, theme, level);
}

} // namespace stealth
