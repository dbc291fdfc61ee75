#include "view/match_view.hpp"

#include "engine/math/easing.hpp"
#include "view/effects/backdrop.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cassert>

namespace view {
namespace {

/// It arrives just before the garbage can rise.
constexpr Millis missileTime = 420;

/// These are the sounds of the stack. The rest of an opponent's would only distract.
bool isWorthOverhearing(Effect effect) {
    constexpr std::array effects{Effect::Lock,   Effect::Drop,   Effect::Clear1,
                                 Effect::Clear2, Effect::Clear3, Effect::Clear4};
    return std::ranges::count(effects, effect) > 0;
}

} // namespace

MatchView::MatchView(const Art& art, const std::vector<Board>& boards, Millis now)
    : m_art(art), m_boards(boards), m_now(now) {
    assert(boards.size() >= 2);
    for (const Board& board : boards) {
        m_views.emplace_back(art, board.game, 0, now);
    }
}

Cues MatchView::update(std::span<const rules::Events> events, Millis now) {
    assert(std::ssize(events) == count());
    m_now = now;
    std::erase_if(m_missiles, [now](const Missile& missile) {
        return engine::elapsed(missile.start, now) >= missileTime;
    });
    // The first board goes last, so that its sounds are the ones that keep a voice.
    Cues all;
    for (int board = count() - 1; board >= 0; --board) {
        for (const Cue& cue : m_views.at(board).update(events[board], now)) {
            if (const std::optional<Cue> heard = asHeardFrom(board, cue)) {
                all.push_back(*heard);
            }
        }
        launchMissiles(board, events[board]);
    }
    return all;
}

void MatchView::holdStill(Millis now) {
    m_missiles.clear();
    for (GameView& view : m_views) {
        view.holdStill(now);
    }
}

bool MatchView::isAnimating() const {
    return !m_missiles.empty() || std::ranges::any_of(m_views, &GameView::isAnimating);
}

void MatchView::draw(Canvas& canvas, float height, std::span<const Side> sides, int roundsToWin,
                     bool concealed) const {
    assert(std::ssize(sides) == count());
    canvas.setView({});
    drawBackdrop(canvas, m_art, mood());
    const std::vector<PlayLayout> layouts = layoutsIn({canvas.size().x, height});
    for (int board = 0; board < count(); ++board) {
        ViewOptions options = sides[board].options;
        options.backdrop = false;
        if (concealed) {
            m_views.at(board).drawConcealed(canvas, layouts[board], options);
        } else {
            m_views.at(board).draw(canvas, layouts[board], options);
        }
        drawName(canvas, layouts[board], sides[board], roundsToWin);
    }
    for (const Missile& missile : m_missiles) {
        drawMissile(canvas, layouts[missile.from], layouts[missile.to], missile);
    }
}

/// Up to four boards stand in a row, and more take two rows.
std::vector<PlayLayout> MatchView::layoutsIn(Vec2 area) const {
    constexpr int mostInARow = 4;
    const int rows = count() > mostInARow ? 2 : 1;
    const int columns = (count() + rows - 1) / rows;
    const Vec2 size = area / Vec2(columns, rows);
    std::vector<PlayLayout> layouts;
    for (const Board& board : m_boards) {
        const auto index = static_cast<int>(layouts.size());
        const Vec2 corner = glm::floor(size) * Vec2(index % columns, index / columns);
        layouts.emplace_back(board.game.rules(), Rect::between(corner, corner + size));
    }
    return layouts;
}

std::optional<Cue> MatchView::asHeardFrom(int board, Cue cue) const {
    cue.voicing.pan = cue.voicing.pan / 2 + (board == 0 ? -0.3F : 0.4F);
    if (m_boards.at(board).isHere) {
        return cue;
    }
    cue.voicing.gain *= 0.35F;
    return isWorthOverhearing(cue.effect) ? std::optional(cue) : std::nullopt;
}

void MatchView::launchMissiles(int board, const rules::Events& events) {
    // An attack goes to the next seat that is still playing.
    int target = (board + 1) % count();
    while (m_boards.at(target).game.isOver() && (target + 1) % count() != board) {
        target = (target + 1) % count();
    }
    for (const rules::Event& event : events) {
        const auto* const lock = std::get_if<rules::Locked>(&event);
        if (lock != nullptr && lock->sent > 0 && !m_art.look().reducedMotion) {
            m_missiles.push_back({board, target, lock->cleared.heights[0], lock->sent, m_now});
        }
    }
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
        if (round < side.wins) {
            canvas.fill(pip, m_art.theme().accent, 7);
        } else {
            canvas.outline(pip, m_art.theme().quiet, 7, 2);
        }
    }
    if (!side.banner.empty()) {
        const Rect band = Rect::around(layout.well.at(0.5F, 0.36F), {layout.well.width, 84});
        canvas.fill(band, m_art.theme().well.faded(0.8F));
        drawGlowingText(canvas, side.banner, band.centre(),
                        shrunkTo(band.width - 24, side.banner,
                                 m_art.strong(56).in(m_art.theme().accent).aligned(Align::Centre)));
    }
}

void MatchView::drawMissile(Canvas& canvas, const PlayLayout& from, const PlayLayout& to,
                            const Missile& missile) const {
    constexpr int tailLength = 7;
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
        canvas.glow(Rect::around(at, {size, size}),
                    mix(m_art.theme().accent, m_art.theme().danger, behind / 4)
                        .faded(1 - behind / tailLength),
                    size, 6);
        if (part == 0) {
            drawText(canvas, std::to_string(missile.rows), at,
                     m_art.strong(size * 0.7F).in(m_art.theme().well).aligned(Align::Centre));
        }
    }
}

} // namespace view
