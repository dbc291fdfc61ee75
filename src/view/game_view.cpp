#include "view/game_view.hpp"

#include "view/board/well_view.hpp"
#include "view/panels/piece_box.hpp"

#include <algorithm>
#include <utility>

namespace view {
namespace {

/// The backdrop takes this many milliseconds to reach the next level's hue.
constexpr float hueShiftTime = 900;

bool beats(const rules::Game& game, rules::Points best) {
    return best > 0 && game.score() > best;
}

} // namespace

GameView::GameView(const Art& art, const rules::Game& game, rules::Points best, Millis now)
    : m_art(art), m_game(game), m_best(best), m_now(now), m_hasRecord(beats(game, best)),
      m_isInDanger(game.isInDanger()), m_board(art, game, now),
      m_level(static_cast<float>(game.level()), hueShiftTime) {}

Cues GameView::update(const rules::Events& events, Millis now) {
    moveBackdrop(engine::elapsed(m_now, now));
    m_now = now;

    Cues cues;
    for (const rules::Event& event : events) {
        std::ranges::copy(cuesOf(event, m_game.rules()), std::back_inserter(cues));
        show(event);
    }
    addWarnings(cues);

    m_level.target = static_cast<float>(m_game.level());
    m_board.update(events, now);
    m_callouts.update(now);
    return cues;
}

bool GameView::isAnimating() const {
    return hasLivingBackdrop() || m_board.isAnimating() || m_callouts.isActive() ||
           m_level.isMoving();
}

void GameView::draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const {
    drawSurroundings(canvas, layout, options, /*withPieces=*/!m_game.isOver());
    m_board.draw(canvas, layout, options.board);
    m_callouts.draw(canvas, m_art, layout.callouts);
}

void GameView::drawConcealed(Canvas& canvas, const PlayLayout& layout,
                             const ViewOptions& options) const {
    drawSurroundings(canvas, layout, options, /*withPieces=*/false);
    WellView(canvas, m_art, layout).drawFrame(0);
}

void GameView::moveBackdrop(Millis span) {
    m_level.advance(span);
    m_energy.advance(span);
    if (hasLivingBackdrop()) {
        const float seconds = static_cast<float>(span) / 1000;
        m_drift += seconds * (1 + 5 * m_energy.value);
        m_energy.target = std::max(m_energy.target - seconds / 4, 0.0F);
    }
}

void GameView::show(const rules::Event& event) {
    if (const auto* lock = std::get_if<rules::Locked>(&event)) {
        if (hasLivingBackdrop()) {
            const float charge = 0.2F * static_cast<float>(lock->cleared.count);
            m_energy.target = std::min(m_energy.target + charge, 1.0F);
        }
        if (std::optional<Callout> callout = calloutOf(*lock, m_game.rules().scoring)) {
            m_callouts.add(std::move(*callout), m_now);
        }
    } else if (const auto* reached = std::get_if<rules::LevelReached>(&event)) {
        m_callouts.add({Callout::Kind::Level, tr("Level {}", reached->level), {tr("Faster")}},
                       m_now);
    } else if (std::holds_alternative<rules::Wiped>(event)) {
        m_callouts.add({Callout::Kind::Level, tr("Topped out"), {tr("A fresh well")}}, m_now);
    } else if (std::holds_alternative<rules::Rewound>(event)) {
        m_callouts = {};
    }
}

/// The rules report neither danger nor a record, so the view notices when each begins.
void GameView::addWarnings(Cues& cues) {
    if (m_game.isInDanger() && !m_isInDanger && !m_game.isOver()) {
        cues.push_back({Effect::Danger});
    }
    m_isInDanger = m_game.isInDanger();

    if (!m_hasRecord && beats(m_game, m_best)) {
        m_hasRecord = true;
        cues.push_back({Effect::Record});
        m_callouts.add({Callout::Kind::Record, tr("Record!")}, m_now);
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
        const std::size_t shown = withPieces ? m_game.previews().size() : 0;
        drawPieceBox(canvas, m_art, {tr("NEXT"), layout.next, m_game.previews().first(shown)});
    }

    if (layout.hold) {
        const std::array held{m_game.hold().value_or(rules::PieceKind::I)};
        const std::size_t shown = withPieces && m_game.hold() ? 1 : 0;
        drawPieceBox(
            canvas, m_art,
            {tr("HOLD"), *layout.hold, std::span(held).first(shown), m_game.hasUsedHold()});
        Figures figures = options.goals;
        figures.insert(figures.end(), options.race.begin(), options.race.end());
        drawFigureStack(canvas, m_art, layout.progress, figures, figures.size() > 3 ? 32 : 44);
        drawFigureList(canvas, m_art, layout.skills, options.skills);
    } else if (m_game.flags().contested) {
        drawFigureStack(canvas, m_art, layout.progress, options.goals, 32);
    } else {
        drawScorePanels(canvas, m_art, layout, m_game, m_best, options.race);
    }
}

} // namespace view
