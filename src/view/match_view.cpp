#include "view/match_view.hpp"

#include "engine/math/easing.hpp"
#include "view/board/well_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cassert>

namespace view {
namespace {

/// It arrives just before the garbage can rise.
constexpr Millis missileTime = 420;
constexpr float nameHeight = 38;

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

Mood MatchView::mood() const {
    Mood mood = m_views.front().mood();
    mood.foreground = Foreground::Panels;
    return mood;
}

bool MatchView::isAnimating() const {
    return !m_missiles.empty() || std::ranges::any_of(m_views, &GameView::isAnimating);
}

void MatchView::draw(Canvas& canvas, const Page& page, const Rect& area,
                     std::span<const Side> sides, int roundsToWin) const {
    assert(std::ssize(sides) == count());
    const std::vector<PlayLayout> layouts = layoutsIn(page, area);
    for (int board = 0; board < count(); ++board) {
        if (!isSmall(board)) {
            m_views.at(board).drawBack(canvas, layouts[board], sides[board].options);
        }
    }
    for (int board = 0; board < count(); ++board) {
        if (isSmall(board)) {
            drawSmallBoard(canvas, layouts[board], board, sides[board]);
        } else {
            m_views.at(board).drawFront(canvas, layouts[board], sides[board].options);
            drawName(canvas, layouts[board], sides[board], roundsToWin);
        }
    }
    for (const Missile& missile : m_missiles) {
        drawMissile(canvas, layouts[missile.from].board, layouts[missile.to].board, missile);
    }
    canvas.setView(page.view);
}

std::vector<PlayLayout> MatchView::crowdLayoutsIn(const Page& page, const Rect& area) const {
    constexpr float smallNameHeight = 28;
    const rules::GameSpec& spec = m_boards.front().game.spec();
    Rect rest =
        inset(Rect::around(area.centre(), {std::min(area.width, 1400.0F), area.height}), 8, 0);
    std::vector<PlayLayout> layouts;
    Page beside = page;
    beside.isTall = false;
    Rect own = page.isTall ? cutBottom(rest, rest.height * 0.6F, 4)
                           : cutLeft(rest, std::max(rest.width * 0.48F, 520.0F), 8);
    cutBottom(own, nameHeight + 8);
    layouts.emplace_back(spec, beside, own);

    // The others get the number of rows that makes their wells largest.
    const auto small = static_cast<std::size_t>(count()) - layouts.size();
    const auto wellWidthWith = [&](std::size_t columns) {
        const Rect cell = gridIn(rest, small, columns, 10).front();
        return std::min(cell.width, (cell.height - smallNameHeight) / 2.2F);
    };
    std::size_t columns = 1;
    for (std::size_t tried = 2; tried <= small; ++tried) {
        if (wellWidthWith(tried) > wellWidthWith(columns)) {
            columns = tried;
        }
    }
    for (Rect cell : gridIn(rest, small, columns, 10)) {
        cutBottom(cell, smallNameHeight);
        layouts.push_back(PlayLayout::ofWellAlone(spec, page, inset(cell, 5, 2)));
    }
    return layouts;
}

std::vector<PlayLayout> MatchView::layoutsIn(const Page& page, const Rect& area) const {
    constexpr float widestSide = 760;
    if (count() > 2) {
        return crowdLayoutsIn(page, area);
    }
    const std::size_t columns = m_boards.size();
    const Rect room =
        Rect::around(area.centre(),
                     {std::min(area.width, widestSide * static_cast<float>(columns)), area.height});
    std::vector<PlayLayout> layouts;
    for (Rect cell : gridIn(room, m_boards.size(), columns, 0)) {
        // A name stands below its well or, where the panels are there, above them all.
        if (page.isTall) {
            cutTop(cell, nameHeight + 8);
        } else {
            cutBottom(cell, nameHeight + 8);
        }
        layouts.emplace_back(m_boards.at(layouts.size()).game.spec(), page, cell);
    }
    return layouts;
}

std::optional<Cue> MatchView::asHeardFrom(int board, Cue cue) const {
    cue.voicing.pan = cue.voicing.pan / 2 + (board == 0 ? -0.3F : 0.4F);
    if (cue.effect == Effect::GameOver) {
        return Cue{Effect::KnockOut, cue.voicing};
    }
    if (m_boards.at(board).isHere) {
        return cue;
    }
    cue.voicing.gain *= 0.35F;
    return isWorthOverhearing(cue.effect) ? std::optional(cue) : std::nullopt;
}

void MatchView::launchMissiles(int board, const rules::Events& events) {

    for (const rules::Event& event : events) {
        const auto* const lock = std::get_if<rules::Locked>(&event);
        if (lock != nullptr && lock->sent > 0 && !m_art.look().reducedMotion) {
            m_missiles.push_back(
                {board, m_boards.at(board).target(), lock->cleared.heights[0], lock->sent, m_now});
        }
    }
}

void MatchView::drawName(Canvas& canvas, const PlayLayout& layout, const Side& side,
                         int roundsToWin) const {
    const float top = layout.hasRows ? layout.next.top - nameHeight - 6 : layout.well.bottom() + 11;
    const float width = layout.hasRows ? layout.goals.width : layout.well.width + 10;
    const Rect plate{layout.well.centre().x - width / 2, top, width, nameHeight};
    drawCard(canvas, m_art, plate);
    Rect rest = inset(plate, 13, 4);
    if (!side.face.empty()) {
        drawBlockPicture(canvas, m_art, cutLeft(rest, 36, 8), side.face);
    }
    for (int round = roundsToWin - 1; round >= 0; --round) {
        const Rect pip = Rect::around(cutRight(rest, 17).centre(), {13, 13});
        if (round < side.wins) {
            canvas.fill(pip, m_art.theme().gold, 7);
        } else {
            canvas.outline(pip, m_art.theme().quietText, 7, 2);
        }
    }
    const TextStyle style = m_art.strong(18);
    drawLine(canvas, shortenedTo(rest.width * 1.4F, side.name, style), rest, style);
    drawBanner(canvas, layout.well, side.banner);
}

void MatchView::drawSmallBoard(Canvas& canvas, const PlayLayout& layout, int board,
                               const Side& side) const {
    const Theme& theme = m_art.theme();
    const BoardView& view = m_views.at(board).board();
    if (side.options.isConcealed) {
        canvas.setView(layout.board.view);
        WellView(canvas, m_art, layout.board).drawFrame(0);
    } else {
        view.drawBack(canvas, layout.board);
        view.drawFront(
            canvas, layout.board,
            {.smoothFall = false, .ghost = false, .marksSpawn = false, .showsWarning = false});
    }
    canvas.setView(layout.page);
    if (side.isTarget) {
        canvas.outline(layout.well.grown(5), theme.gold, 8, 3);
    }
    const int team = m_boards.at(board).team;
    const TextStyle style = m_art.strong(14)
                                .in(team == 0 ? theme.text : colourOfTeam(team, theme))
                                .aligned(Align::Centre);
    const Rect plate{layout.well.left - 4, layout.well.bottom() + 7, layout.well.width + 8, 22};
    canvas.fill(plate, theme.card, 8);
    const std::string name =
        (side.isTarget ? "→ " : "") + (side.shortName.empty() ? side.name : side.shortName);
    drawLine(canvas, shortenedTo(plate.width - 8, name, style), plate, style);
    drawBanner(canvas, layout.well, side.banner);
}

void MatchView::drawBanner(Canvas& canvas, const Rect& well, const std::string& banner) const {
    if (banner.empty()) {
        return;
    }
    const float height = std::min(well.width * 0.4F, 84.0F);
    const Rect band = Rect::around(well.at(0.5F, 0.36F), {well.width, height});
    canvas.fill(band, m_art.theme().well.faded(0.88F));
    drawGlowingText(
        canvas, banner, band.centre(),
        shrunkTo(band.width * 0.9F, banner,
                 m_art.strong(height * 2 / 3).in(m_art.theme().accent).aligned(Align::Centre)));
}

void MatchView::drawMissile(Canvas& canvas, const BoardLayout& from, const BoardLayout& to,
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
            (28 + 2 * static_cast<float>(std::min(missile.rows, 8))) * (1 - behind / 10);
        canvas.glow(Rect::around(at, {size, size}),
                    mix(m_art.theme().gold, m_art.theme().danger, behind / 4)
                        .faded(1 - behind / tailLength),
                    size, 6);
        if (part == 0) {
            drawText(canvas, std::to_string(missile.rows), at,
                     m_art.strong(size * 0.7F).in(m_art.theme().darkText).aligned(Align::Centre));
        }
    }
}

} // namespace view
