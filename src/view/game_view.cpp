#include "view/game_view.hpp"

#include "engine/math/easing.hpp"
#include "view/board/well_view.hpp"
#include "view/effects/backdrop.hpp"
#include "view/panels/piece_box.hpp"

#include <fmt/format.h>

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
      m_lockEffects(art, now), m_level(static_cast<float>(game.level()), hueShiftTime),
      m_danger(zeroOrOne(game.isInDanger()), rimTime), m_end(zeroOrOne(game.isOver()), endTime) {}

Cues GameView::update(const rules::Events& events, Millis now) {
    const Millis span = engine::elapsed(std::exchange(m_now, now), now);
    for (Follower* follower : {&m_level, &m_danger, &m_end, &m_energy}) {
        follower->advance(span);
    }

    if (hasLivingBackdrop()) {
        const float seconds = static_cast<float>(span) / 1000;
        m_drift += seconds * (1 + 5 * m_energy.value);
        m_energy.target = std::max(m_energy.target - seconds / 4, 0.0F);
    }
    Cues cues;
    for (const rules::Event& event : events) {
        std::ranges::copy(cuesOf(event, m_game.rules()), std::back_inserter(cues));
        show(event);
    }
    if (m_game.isInDanger() && m_danger.target == 0 && !m_game.isOver()) {
        cues.push_back({Effect::Danger});
    }
    if (beats(m_game, m_best) && !std::exchange(m_hasRecord, true)) {
        cues.push_back({Effect::Record});
        m_callouts.add({Callout::Kind::Record, tr("Record!")}, now);
    }

    m_level.target = static_cast<float>(m_game.level());
    m_danger.target = zeroOrOne(m_game.isInDanger());
    m_end.target = zeroOrOne(m_game.isOver());
    m_lockEffects.update(now);
    m_callouts.update(now);
    return cues;
}

bool GameView::isAnimating() const {
    return hasLivingBackdrop() || m_lockEffects.isActive() || m_callouts.isActive() ||
           m_level.isMoving() || m_danger.isMoving() || m_end.isMoving();
}

bool GameView::hasShownEnd() const {
    return m_end.value == 1;
}

void GameView::draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const {
    drawSurroundings(canvas, layout, options, /*withPieces=*/!m_game.isOver());
    drawWell(canvas, layout, options);
    m_callouts.draw(canvas, m_art, layout.callouts);
}

void GameView::drawConcealed(Canvas& canvas, const PlayLayout& layout,
                             const ViewOptions& options) const {
    drawSurroundings(canvas, layout, options, /*withPieces=*/false);
    WellView(canvas, m_art, layout).drawFrame(0);
}

void GameView::drawWell(Canvas& canvas, const PlayLayout& layout,
                        const ViewOptions& options) const {
    engine::View nudged = layout.view;
    nudged.origin.y += std::round(m_lockEffects.nudge() * nudged.scale);
    canvas.setView(nudged);

    const WellView well(canvas, m_art, layout);
    const rules::Piece& piece = m_game.lastPiece();
    const float greyShare =
        m_game.state() == rules::State::Lost ? engine::progress(m_end.value, 0.1F, 0.85F) : 0;
    well.drawFrame(m_danger.value);
    well.drawWarning(m_danger.value * (1 - m_end.value));
    well.drawGrid();
    if (m_game.flags().contested) {
        well.drawIncoming(m_game.garbageQueue().rows(),
                          m_game.garbageQueue().readyRows(m_game.time()));
    }
    m_lockEffects.drawBehindStack(canvas, layout);
    well.drawStack(m_game.well(),
                   static_cast<int>(greyShare * static_cast<float>(layout.rowsDrawn)));
    m_lockEffects.drawOverStack(canvas, layout);

    // The piece comes last, so that no effect can hide it.
    if (m_game.isOver()) {
        drawEnd(canvas, layout);
    } else if (m_game.piece()) {
        if (options.ghost) {
            well.drawOutline(m_game.well().landing(piece),
                             m_art.colourOf(rules::blockOf(piece.kind)));
        }
        well.drawPiece(piece, options.smoothFall ? glideOf(m_game, options.stepFraction) : 0);
    }
    canvas.setView(layout.view);
}

void GameView::show(const rules::Event& event) {
    if (const auto* lock = std::get_if<rules::Locked>(&event)) {
        m_lockEffects.add(*lock, m_game.well().width(), m_now);
        if (hasLivingBackdrop()) {
            m_energy.target =
                std::min(m_energy.target + 0.2F * static_cast<float>(lock->cleared.count), 1.0F);
        }
        if (std::optional<Callout> callout = calloutOf(*lock, m_game.rules().scoring)) {
            m_callouts.add(std::move(*callout), m_now);
        }
    } else if (const auto* reached = std::get_if<rules::LevelReached>(&event)) {
        m_callouts.add({Callout::Kind::Level, tr("Level {}", reached->level), {tr("Faster")}},
                       m_now);
    } else if (std::holds_alternative<rules::Wiped>(event)) {
        m_lockEffects.clear();
        m_callouts.add({Callout::Kind::Level, tr("Topped out"), {tr("A fresh well")}}, m_now);
    } else if (std::holds_alternative<rules::Rewound>(event)) {
        m_lockEffects.clear();
        m_callouts = {};
    }
}

void GameView::drawSurroundings(Canvas& canvas, const PlayLayout& layout,
                                const ViewOptions& options, bool withPieces) const {
    canvas.setView(layout.view);
    if (options.backdrop) {
        drawBackdrop(canvas, m_art, mood());
    }
    drawModeTitle(canvas, m_art, layout, options.title);
    if (options.preview) {
        drawPieceBox(canvas, m_art,
                     {tr("NEXT"), layout.next,
                      m_game.previews().first(withPieces ? m_game.previews().size() : 0)});
    }
    if (!layout.hold) {
        m_game.flags().contested
            ? drawFigureStack(canvas, m_art, layout.progress, options.goals, 32)
            : drawScorePanels(canvas, m_art, layout, m_game, m_best, options.race);
        return;
    }
    const std::array held{m_game.hold().value_or(rules::PieceKind::I)};
    drawPieceBox(canvas, m_art,
                 {tr("HOLD"), *layout.hold,
                  std::span(held).first(withPieces && m_game.hold() ? 1 : 0),
                  m_game.hasUsedHold()});
    Figures figures = options.goals;
    figures.insert(figures.end(), options.race.begin(), options.race.end());
    drawFigureStack(canvas, m_art, layout.progress, figures, figures.size() > 3 ? 32 : 44);
    drawFigureList(canvas, m_art, layout.skills, options.skills);
}

void GameView::drawEnd(Canvas& canvas, const PlayLayout& layout) const {
    if (m_game.state() == rules::State::Lost) {
        WellView(canvas, m_art, layout).drawOutline(m_game.lastPiece(), palette::danger);
        return;
    }
    const float size =
        std::lerp(26.0F, 48.0F, engine::easeOut(engine::progress(m_end.value, 0, 0.25F)));
    drawGlowingText(
        canvas, m_game.ending() == rules::Ending::TimeUp ? tr("Time!") : tr("Finished!"),
        layout.well.at(0.5F, 0.3F), m_art.strong(size).in(palette::accent).aligned(Align::Centre));
}

} // namespace view
