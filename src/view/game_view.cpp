#include "view/game_view.hpp"

#include "engine/math/easing.hpp"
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

GaugeStyle goalStyleIn(const PlayLayout& layout) {
    return {.isRow = layout.hasRows, .hasLead = true};
}

GaugeStyle skillStyleIn(const PlayLayout& layout) {
    return {.isRow = layout.hasRows, .align = Align::Right};
}

TextStyle titleStyleOf(const Art& art) {
    TextStyle style = art.label().in(art.theme().text);
    style.size = art.identity() == Identity::Plain ? style.size : 28;
    return style;
}

/// The tenth stage is as hard as a game gets, unless it has fewer.
float pressureOf(const rules::Game& game) {
    const int stages = std::clamp(game.rules().levels.count, 2, 10);
    return engine::progress(static_cast<float>(game.stage()), 1, static_cast<float>(stages));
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
        announce(event);
    }
    addWarnings(cues);
    m_board.update(events, now);
    m_callouts.update(now);
    return cues;
}

Mood GameView::mood() const {
    const Mood mood{.scene = &sceneOf(m_game),
                    .foreground = Foreground::Game,
                    .life = 1,
                    .energy = m_energy.value,
                    .danger = m_board.danger(),
                    .pressure = pressureOf(m_game)};
    return m_game.isOver() ? mood.stilled() : mood;
}

void GameView::draw(Canvas& canvas, const PlayLayout& layout, const ViewOptions& options) const {
    drawBack(canvas, layout, options);
    drawFront(canvas, layout, options);
}

void GameView::drawBack(Canvas& canvas, const PlayLayout& layout,
                        const ViewOptions& options) const {
    canvas.setView(layout.page);
    drawGroundOfGauges(canvas, m_art, layout.goals, options.goals, goalStyleIn(layout));
    drawGroundOfGauges(canvas, m_art, layout.skills, options.skills, skillStyleIn(layout));
    const std::vector<Rect> wings = layout.wings(options.hold, showsNext(options));
    if (options.isConcealed) {
        canvas.setView(layout.board.view);
        WellView(canvas, m_art, layout.board).drawFrame(0, wings);
    } else {
        m_board.drawBack(canvas, layout.board, wings);
    }
    canvas.setView(layout.page);
}

void GameView::drawFront(Canvas& canvas, const PlayLayout& layout,
                         const ViewOptions& options) const {
    canvas.setView(layout.page);
    if (!options.isConcealed) {
        m_callouts.draw(canvas, m_art, layout.callouts);
    }
    drawModeTitle(canvas, m_art, layout, options.title);
    drawGauges(canvas, m_art, layout.goals, options.goals, goalStyleIn(layout));
    drawGauges(canvas, m_art, layout.skills, options.skills, skillStyleIn(layout));
    canvas.setView({layout.page.scale, layout.page.origin + m_board.nudge(layout.board)});
    drawPieceBoxes(canvas, layout, options);
    if (!options.isConcealed) {
        m_board.drawFront(canvas, layout.board, options.board);
    }
    canvas.setView(layout.page);
}

void GameView::announce(const rules::Event& event) {
    if (const auto* lock = std::get_if<rules::Locked>(&event)) {
        m_energy.value =
            std::min(m_energy.value + 0.2F * static_cast<float>(lock->cleared.count), 1.0F);
        if (std::optional<Callout> callout = calloutOf(*lock, m_game.spec())) {
            m_callouts.add(std::move(*callout), m_now);
        }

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

bool GameView::showsNext(const ViewOptions& options) const {
    return options.preview && m_game.rules().previews > 0;
}

void GameView::drawPieceBoxes(Canvas& canvas, const PlayLayout& layout,
                              const ViewOptions& options) const {
    const bool showsPieces = !options.isConcealed && !m_game.isOver();
    if (showsNext(options)) {
        const std::size_t shown = showsPieces ? m_game.previews().size() : 0;
        drawPieceBox(canvas, m_art,
                     {tr("NEXT"), layout.next, m_game.previews().first(shown), false,
                      m_game.rules().rotation});
    }
    if (layout.hold && options.hold) {
        drawHoldBox(canvas, m_art, *layout.hold, showsPieces ? m_game.hold() : std::nullopt,
                    m_game.rules().rotation, m_game.hasUsedHold());
    }
}

void drawModeTitle(Canvas& canvas, const Art& art, const PlayLayout& layout,
                   std::string_view title) {
    drawShadowedLine(canvas, art, engine::upperCased(title), layout.title, titleStyleOf(art));
}

} // namespace view
