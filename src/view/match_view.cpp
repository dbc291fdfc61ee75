#include "view/match_view.hpp"

#include "engine/math/easing.hpp"
#include "view/effects/backdrop.hpp"
#include "view/theme/palette.hpp"

#include <glm/common.hpp>

namespace view {
namespace {

/// It arrives just before the garbage can rise.
constexpr Millis missileTime = 420;

} // namespace

MatchView::MatchView(const Art& art, const rules::Game& left, const rules::Game& right,
                     bool bothHere, Millis now)
    : m_art(art), m_rules(left.rules()),
      m_bothHere(bothHere), m_views{GameView(art, left, 0, now), GameView(art, right, 0, now)},
      m_now(now) {}

Cues MatchView::update(const rules::BySeat<rules::Events>& events, Millis now) {
    m_now = now;
    std::erase_if(m_missiles, [now](const Missile& missile) {
        return engine::elapsed(missile.start, now) >= missileTime;
    });
    Cues all;
    for (const int side : {1, 0}) {
        for (Cue cue : m_views.at(side).update(events.at(side), now)) {
            const bool isOthers = side == 1 && !m_bothHere;
            cue.voicing.pan = cue.voicing.pan / 2 + (side == 0 ? -0.3F : 0.4F);
            cue.voicing.gain *= isOthers ? 0.35F : 1;
            if (!isOthers || (cue.effect >= Effect::Lock && cue.effect <= Effect::Clear4)) {
                all.push_back(cue);
            }
        }
        for (const rules::Event& event : events.at(side)) {
            if (const auto* const lock = std::get_if<rules::Locked>(&event);
                lock != nullptr && lock->sent > 0 && !m_art.look().reducedMotion) {
                m_missiles.push_back({side, lock->cleared.heights[0], lock->sent, now});
            }
        }
    }
    return all;
}

bool MatchView::isAnimating() const {
    return !m_missiles.empty() || m_views[0].isAnimating() || m_views[1].isAnimating();
}

void MatchView::draw(Canvas& canvas, float height, const rules::BySeat<Side>& sides,
                     int roundsToWin, bool concealed) const {
    const Vec2 area(canvas.size().x, height);
    canvas.setView({});
    drawBackdrop(canvas, m_art, m_views[0].mood());
    for (const int side : {0, 1}) {
        const PlayLayout layout = layoutOf(side, area);
        ViewOptions options = sides.at(side).options;
        options.backdrop = false;
        concealed ? m_views.at(side).drawConcealed(canvas, layout, options)
                  : m_views.at(side).draw(canvas, layout, options);
        drawName(canvas, layout, sides.at(side), roundsToWin);
    }
    for (const Missile& missile : m_missiles) {
        drawMissile(canvas, area, missile);
    }
}

PlayLayout MatchView::layoutOf(int side, Vec2 area) const {
    PlayLayout layout({area.x / 2, area.y}, m_rules);
    layout.view.origin.x += std::floor(area.x / 2) * static_cast<float>(side);
    return layout;
}

void MatchView::drawName(Canvas& canvas, const PlayLayout& layout, const Side& side,
                         int roundsToWin) const {
    constexpr float pitch = 19;
    const Vec2 foot = layout.well.at(0, 1) + Vec2(0, 32);
    const float room = layout.well.width - pitch * static_cast<float>(roundsToWin);
    drawText(canvas, side.name, foot, shrunkTo(room, side.name, m_art.strong(22)));
    for (int round = 0; round < roundsToWin; ++round) {
        const Rect pip = Rect::around(
            foot + Vec2(room + pitch * (static_cast<float>(round) + 0.6F), 0), {14, 14});
        round < side.wins ? canvas.fill(pip, palette::accent, 7)
                          : canvas.outline(pip, palette::quiet, 7, 2);
    }
    if (!side.banner.empty()) {
        const Rect band = Rect::around(layout.well.at(0.5F, 0.36F), {layout.well.width, 84});
        canvas.fill(band, palette::well.faded(0.8F));
        drawGlowingText(canvas, side.banner, band.centre(),
                        shrunkTo(band.width - 24, side.banner,
                                 m_art.strong(56).in(palette::accent).aligned(Align::Centre)));
    }
}

void MatchView::drawMissile(Canvas& canvas, Vec2 area, const Missile& missile) const {
    constexpr int tailLength = 7;
    const PlayLayout from = layoutOf(missile.from, area);
    const PlayLayout to = layoutOf(1 - missile.from, area);
    canvas.setView(from.view);
    const Vec2 start(from.well.centre().x, from.rectOf({0, missile.row}).centre().y);
    const Vec2 end = from.view.toUnits(to.view.toPixels(to.well.at(0, 1) + Vec2(-10, -to.cell)));
    for (int part = tailLength - 1; part >= 0; --part) {
        const auto behind = static_cast<float>(part);
        const float share = engine::progress(
            static_cast<float>(engine::elapsed(missile.start, m_now)) - 12 * behind, 0,
            missileTime);
        const Vec2 at = glm::mix(start, end, share) - Vec2(0, 620 * share * (1 - share));
        const float size =
            (16 + 3 * static_cast<float>(std::min(missile.rows, 8))) * (1 - behind / 10);
        canvas.glow(
            Rect::around(at, {size, size}),
            mix(palette::accent, palette::danger, behind / 4).faded(1 - behind / tailLength), size,
            6);
        if (part == 0) {
            drawText(canvas, std::to_string(missile.rows), at,
                     m_art.strong(size * 0.7F).in(palette::well).aligned(Align::Centre));
        }
    }
}

} // namespace view
