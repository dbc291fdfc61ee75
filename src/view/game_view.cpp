#include "view/game_view.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/text.hpp"
#include "view/backdrop.hpp"
#include "view/figures.hpp"
#include "view/well_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace view {
namespace {

// In milliseconds.
constexpr float hueShiftTime = 900;
constexpr float rimTime = 250;
constexpr float endTime = 900;

float zeroOrOne(bool condition) {
    return condition ? 1 : 0;
}

bool beats(const rules::Game& game, rules::Points best) {
    return best > 0 && game.score() > best;
}

} // namespace

void GameView::Follower::advance(Millis span) {
    const float step = static_cast<float>(span) / millisPerUnit;
    value = std::clamp(target, value - step, value + step);
}

GameView::GameView(const Art& art, const rules::Game& game, rules::Points best, Millis now)
    : m_art(art), m_game(game), m_best(best), m_now(now), m_hasRecord(beats(game, best)),
      m_lockEffects(now), m_level(static_cast<float>(game.level()), hueShiftTime),
      m_danger(zeroOrOne(game.isInDanger()), rimTime), m_end(zeroOrOne(game.isOver()), endTime) {}

Cues GameView::update(const rules::Events& events, Millis now) {
    const Millis span = engine::elapsed(std::exchange(m_now, now), now);
    for (Follower* follower : {&m_level, &m_danger, &m_end}) {
        follower->advance(span);
    }

    Cues cues;
    for (const rules::Event& event : events) {
        std::ranges::copy(cuesOf(event, m_game.well().width()), std::back_inserter(cues));
        show(event);
    }
    if (m_game.isInDanger() && m_danger.target == 0 && !m_game.isOver()) {
        cues.push_back({Effect::Danger});
    }
    if (beats(m_game, m_best) && !std::exchange(m_hasRecord, true)) {
        cues.push_back({Effect::Record});
        m_callouts.add(Callouts::Kind::Record, "Record!", "", now);
    }

    m_level.target = static_cast<float>(m_game.level());
    m_danger.target = zeroOrOne(m_game.isInDanger());
    m_end.target = zeroOrOne(m_game.isOver());
    m_lockEffects.update(now);
    m_callouts.update(now);
    return cues;
}

bool GameView::isAnimating() const {
    return m_lockEffects.isActive() || m_callouts.isActive() || m_level.isMoving() ||
           m_danger.isMoving() || m_end.isMoving();
}

bool GameView::hasShownEnd() const {
    return m_end.value == 1;
}

void GameView::draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const {
    drawSurroundings(canvas, layout);
    if (options.preview) {
        drawNext(canvas, m_art, layout,
                 m_game.isOver() ? std::nullopt : std::optional(m_game.next()));
    }
    engine::View nudged = layout.view;
    nudged.origin.y += std::round(m_lockEffects.nudge() * nudged.scale);
    canvas.setView(nudged);
    drawWell(canvas, layout, options);
    canvas.setView(layout.view);
    m_callouts.draw(canvas, m_art, layout.callouts);
}

void GameView::drawConcealed(Canvas& canvas, const PlayLayout& layout,
                             const ViewOptions& options) const {
    drawSurroundings(canvas, layout);
    if (options.preview) {
        drawNext(canvas, m_art, layout, std::nullopt);
    }
    WellView(canvas, m_art, layout).drawFrame(0);
}

void GameView::show(const rules::Event& event) {
    if (const auto* lock = std::get_if<rules::Locked>(&event)) {
        m_lockEffects.add(*lock, m_game.well().width(), m_now);
        if (lock->cleared.count > 1) {
            m_callouts.add(Callouts::Kind::Clear, fmt::format("×{}", lock->cleared.count),
                           "+" + engine::groupedDigits(lock->clearPoints), m_now);
        }
    } else if (const auto* reached = std::get_if<rules::LevelReached>(&event)) {
        m_callouts.add(Callouts::Kind::Level, fmt::format("Level {}", reached->level), "Faster",
                       m_now);
    }
}

void GameView::drawSurroundings(Canvas& canvas, const PlayLayout& layout) const {
    canvas.setView(layout.view);
    drawBackdrop(canvas, m_level.value);
    drawFigures(canvas, m_art, layout, m_game, m_best);
}

void GameView::drawWell(Canvas& canvas, const PlayLayout& layout,
                        const ViewOptions& options) const {
    const WellView well(canvas, m_art, layout);
    const rules::Piece& piece = m_game.piece();
    const float greyShare = engine::progress(m_end.value, 0.1F, 0.85F);
    well.drawFrame(m_danger.value);
    well.drawGrid();
    m_lockEffects.drawBehindStack(canvas, layout);
    well.drawStack(m_game.well(), static_cast<int>(greyShare * rules::visibleRows));
    m_lockEffects.drawOverStack(canvas, layout);

    // The piece comes last, so that no effect can hide it.
    if (m_game.isOver()) {
        well.drawOutline(piece, palette::danger);
        return;
    }
    if (options.ghost) {
        well.drawOutline(m_game.well().landing(piece), palette::of(rules::blockOf(piece.kind)));
    }
    well.drawPiece(piece, options.smoothFall ? glideOf(m_game, options.stepFraction) : 0);
}

} // namespace view
