#include "view/effects/lock_effects.hpp"

#include "engine/math/easing.hpp"
#include "view/theme/look.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace view {
namespace {

using engine::progress;

// These times are in milliseconds.
constexpr float flashTime = 125;
constexpr float nudgeTime = 150;
constexpr float trailTime = 180;
constexpr float beamTime = 200;
constexpr float bloomTime = 600;

constexpr engine::Shader bloom{R"(
    vec2 at = source * 2.0 - 1.0;
    // The angle of the very centre is undefined.
    float angle = at == vec2(0.0) ? 0.0 : atan(at.y, at.x * 2.0);
    float streaks = 0.85 + 0.15 * sin(angle * 22.0 + values.x * 3.0);
    float light = pow(max(1.0 - length(at), 0.0), 2.2) * streaks;
    result = vec4(colour.rgb * light, 0.0);
)"};

/// Draws the light that spills from cleared rows, and fades as `left` goes from 1 to 0.
void drawBloom(Canvas& canvas, const Rect& rows, Colour colour, float left) {
    const Vec2 size(rows.width * (3 - left), rows.height * 2 + 260 - 90 * left);
    canvas.shade(bloom, Rect::around(rows.centre(), size), colour.faded(0.8F * left * left),
                 {left, 0, 0, 0});
}

void drawTrail(Canvas& canvas, const BoardLayout& layout, const rules::Locked& lock, Colour colour,
               float left) {
    constexpr int longestTrail = 7;
    const float length =
        static_cast<float>(std::min(lock.rowsDropped, longestTrail)) * layout.cell * left;

    const rules::PieceCells cells = lock.piece.cells();
    for (const rules::Cell cell : cells) {
        if (std::ranges::count(cells, cell - rules::oneDown) == 0) {
            const Rect block = layout.rectOf(cell);
            canvas.fillFading({block.left, block.top - length, block.width, length},
                              colour.faded(0), colour.faded(0.4F * left));
        }
    }
}

/// The flash follows the blocks down if rows beneath them were cleared, and up on garbage.
void drawFlash(Canvas& canvas, const BoardLayout& layout, const rules::Locked& lock, int rowsRisen,
               float left) {
    const auto cleared = std::span(lock.cleared.heights).first(lock.cleared.count);
    for (const rules::Cell cell : lock.piece.cells()) {
        if (std::ranges::count(cleared, cell.y) == 0) {
            const auto fallen =
                std::ranges::count_if(cleared, [cell](int y) { return y < cell.y; });
            const int row = cell.y - static_cast<int>(fallen) + rowsRisen;
            canvas.fill(layout.rectOf({cell.x, row}).grown(-1), engine::white.faded(0.75F * left),
                        4);
        }
    }
}

Vec2 centreOfRow(const BoardLayout& layout, int row) {
    return {layout.well.centre().x, layout.rectOf({0, row}).centre().y};
}

void drawBeam(Canvas& canvas, const BoardLayout& layout, int row, Colour tint, float left) {
    const Colour warm = mix(engine::white, tint, 0.35F);
    canvas.glow(Rect::around(centreOfRow(layout, row),
                             {layout.well.width, layout.cell * (0.3F + 0.6F * left)}),
                warm.faded(0.9F * left), 16, 18);
}

/// The ray reaches beyond the well, so it must be drawn behind the panels.
void drawRay(Canvas& canvas, const BoardLayout& layout, int row, float left) {
    const float length = layout.well.width * (1 + 1.2F * engine::easeOut(1 - left));
    canvas.glow(Rect::around(centreOfRow(layout, row), {length, 2.5F}), engine::white.faded(left),
                2, 2);
}

} // namespace

void LockEffects::add(const rules::Locked& lock, int columns, Millis now, Debris::Kind debris) {
    const bool flashes = !m_flashedAt || engine::elapsed(*m_flashedAt, now) >= betweenFlashes;
    if (flashes) {
        m_flashedAt = now;
    }
    m_bursts.push_back({lock, now, {}, flashes});
    if (!m_art.look().reducedMotion) {
        m_bursts.back().debris = Debris(debris, lock.cleared, columns, m_random);
    }
}

void LockEffects::lift(int rows) {
    for (Burst& burst : m_bursts) {
        burst.rowsRisen += rows;
    }
}

void LockEffects::update(Millis now) {
    m_now = now;
    std::erase_if(m_bursts, [this](const Burst& burst) {
        return ageOf(burst) >= (burst.lock.cleared.count == 0 ? trailTime : Debris::flightTime);
    });
}

float LockEffects::nudge() const {
    constexpr float deepest = 4;
    float nudge = 0;
    for (const Burst& burst : m_bursts) {
        if (burst.lock.hardDropped && ageOf(burst) < nudgeTime && !m_art.look().reducedMotion) {
            const float phase = engine::easeOut(ageOf(burst) / nudgeTime);
            nudge = std::max(nudge, deepest * std::sin(phase * std::numbers::pi_v<float>));
        }
    }
    return nudge;
}

void LockEffects::drawBehindStack(Canvas& canvas, const BoardLayout& layout) const {
    // A shader is compiled when it is first drawn with. One dark speck of bloom has that done
    // before play, rather than at the first clear.
    if (m_art.look().rich) {
        canvas.shade(bloom, Rect::around(layout.well.centre(), {2, 2}), engine::black, {});
    }
    for (const Burst& burst : m_bursts) {
        const Colour colour = m_art.colourOf(rules::blockOf(burst.lock.piece.kind));
        if (!m_art.look().reducedMotion) {
            drawTrail(canvas, layout, burst.lock, colour, progress(ageOf(burst), trailTime, 0));
        }
        if (const rules::ClearedRows& rows = burst.lock.cleared;
            rows.count > 0 && burst.flashes && m_art.look().rich) {
            const Rect band =
                Rect::between(layout.rectOf({0, rows.heights[rows.count - 1]}).at(0, 0),
                              {layout.well.right(), layout.rectOf({0, rows.heights[0]}).bottom()});
            drawBloom(canvas, band, mix(colour, m_art.theme().accent, 0.5F),
                      progress(ageOf(burst), bloomTime, 0));
        }
        for (int row = 0; row < burst.lock.cleared.count && burst.flashes; ++row) {
            drawRay(canvas, layout, burst.lock.cleared.heights[row],
                    progress(ageOf(burst), beamTime, 0));
        }
    }
    for (const Burst& burst : m_bursts) {
        burst.debris.draw(canvas, m_art, layout, ageOf(burst));
    }
}

void LockEffects::drawOverStack(Canvas& canvas, const BoardLayout& layout) const {
    for (const Burst& burst : m_bursts) {
        drawFlash(canvas, layout, burst.lock, burst.rowsRisen,
                  burst.flashes ? progress(ageOf(burst), flashTime, 0) : 0);
    }
    for (const Burst& burst : m_bursts) {
        for (int row = 0; row < burst.lock.cleared.count && burst.flashes; ++row) {
            drawBeam(canvas, layout, burst.lock.cleared.heights[row], m_art.theme().accent,
                     progress(ageOf(burst), beamTime, 0));
        }
    }
}

float LockEffects::ageOf(const Burst& burst) const {
    return static_cast<float>(engine::elapsed(burst.start, m_now));
}

} // namespace view
