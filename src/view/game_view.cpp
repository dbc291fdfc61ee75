#include "view/game_view.hpp"

#include "engine/sys/text.hpp"
#include "view/board/well_view.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/piece_box.hpp"
#include "view/scene/scenes.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

namespace view {
namespace {

bool beats(const rules::Game& game, rules::Points best) {
    return best > 0 && game.score() > best;
}

} // namespace

GameView::GameView(const Art& art, const rules::Game& game, rules::Points best, Millis now)
    : m_art(art), m_game(game), m_best(best), m_now(now), m_hasRecord(beats(game, best)),
      m_isInDanger(game.isInDanger()), m_board(art, game, now) {}

Cues GameView::update(const rules::Events& events, Millis now) {
    m_energy.advance(engine::elapsed(m_now, now));
    m_now = now;
    Cues cues;
    for (const rules::Event& event : events) {
        std::ranges::copy(cuesOf(event, m_game.rules()), std::back_inserter(cues));
        show(event);
    }
    addWarnings(cues);
    m_board.update(events, now);
    m_callouts.update(now);
    return cues;
}

Mood GameView::mood() const {
    if (m_game.isOver()) {
        return {&sceneOf(m_game)};
    }
    return {.scene = &sceneOf(m_game),
            .isLiving = true,
            .energy = m_energy.value,
            .danger = m_board.danger()};
}

void GameView::draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const {
    drawBack(canvas, layout, options);
    drawFront(canvas, layout, options);
}

void GameView::drawBack(Canvas& canvas, const PlayLayout& layout,
                        const ViewOptions& options) const {
    if (options.isConcealed) {
        canvas.setView(layout.board.view);
        WellView(canvas, m_art, layout.board).drawFrame(0);
    } else {
        m_board.drawBack(canvas, layout.board);
    }
    canvas.setView(layout.page);
}

void GameView::drawFront(Canvas& canvas, const PlayLayout& layout,
                         const ViewOptions& options) const {
    canvas.setView(layout.page);
    if (!options.isConcealed) {
        m_callouts.draw(canvas, m_art, layout.callouts);
    }
    drawPanels(canvas, layout, options);
    if (!options.isConcealed) {
        m_board.drawFront(canvas, layout.board, options.board);
        canvas.setView(layout.page);
    }
}

void GameView::show(const rules::Event& event) {
    if (const auto* lock = std::get_if<rules::Locked>(&event)) {
        m_energy.value =
            std::min(m_energy.value + 0.2F * static_cast<float>(lock->cleared.count), 1.0F);
        if (std::optional<Callout> callout = calloutOf(*lock, m_game.spec())) {
            m_callouts.add(std::move(*callout), m_now);
        }
    } else if (const auto* reached = std::get_if<rules::LevelReached>(&event)) {
        m_callouts.add({Callout::Kind::News, tr("Level {}", reached->level), {tr("Faster")}},
                       m_now);
    } else if (std::holds_alternative<rules::Wiped>(event)) {
        m_callouts.add({Callout::Kind::News, tr("Topped out"), {tr("A fresh well")}}, m_now);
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
        m_callouts.add({Callout::Kind::News, tr("Record!")}, m_now);
    }
}

void GameView::drawPanels(Canvas& canvas, const PlayLayout& layout,
                          const ViewOptions& options) const {
    const bool showsPieces = !options.isConcealed && !m_game.isOver();
    drawModeTitle(canvas, m_art, layout, options.title);
    if (options.preview && m_game.rules().previews > 0) {
        const std::size_t shown = showsPieces ? m_game.previews().size() : 0;
        drawPieceBox(canvas, m_art,
                     {tr("NEXT"), layout.next, m_game.previews().first(shown), false,
                      m_game.rules().rotation});
    }
    if (layout.hold) {
        const std::array held{m_game.hold().value_or(rules::PieceKind::I)};
        const std::size_t shown = showsPieces && m_game.hold() ? 1 : 0;
        drawPieceBox(canvas, m_art,
                     {tr("HOLD"), *layout.hold, std::span(held).first(shown), m_game.hasUsedHold(),
                      m_game.rules().rotation});
    }
    drawGauges(canvas, m_art, layout.goals, options.goals,
               {.isRow = layout.hasRows, .hasLead = true});
    drawGauges(canvas, m_art, layout.skills, options.skills,
               {.isRow = layout.hasRows, .align = Align::Right});
}

void drawModeTitle(Canvas& canvas, const Art& art, const PlayLayout& layout,
                   std::string_view title) {
    drawShadowedLine(canvas, art, engine::upperCased(title), layout.title,
                     art.label().in(art.theme().text));
}

} // namespace view
