#include "view/board/board_view.hpp"

#include "engine/math/easing.hpp"
#include "rules/rule_set/rotation.hpp"
#include "view/board/well_view.hpp"
#include "view/panels/lettering.hpp"

#include <cmath>

namespace view {
namespace {

// These times are in milliseconds.
constexpr float rimTime = 250;
constexpr float endTime = 900;

float zeroOrOne(bool condition) {
    return condition ? 1 : 0;
}

} // namespace

BoardView::BoardView(const Art& art, const rules::Game& game, Millis now)
    : m_art(art), m_game(game), m_now(now), m_lockEffects(art, now),
      m_danger(zeroOrOne(game.isInDanger()), rimTime), m_end(zeroOrOne(game.isOver()), endTime) {}

void BoardView::update(const rules::Events& events, Millis now) {
    const Millis span = engine::elapsed(m_now, now);
    m_now = now;
    m_danger.advance(span);
    m_end.advance(span);
    for (const rules::Event& event : events) {
        if (const auto* const lock = std::get_if<rules::Locked>(&event)) {
            m_lockEffects.add(*lock, m_game.well().width(), now);
        } else if (std::holds_alternative<rules::Wiped>(event) ||
                   std::holds_alternative<rules::Rewound>(event)) {
            m_lockEffects.clear();
        }
    }
    m_danger.target = zeroOrOne(m_game.isInDanger());
    m_end.target = zeroOrOne(m_game.isOver());
    m_lockEffects.update(now);
}

bool BoardView::isAnimating() const {
    return m_lockEffects.isActive() || m_danger.isMoving() || m_end.isMoving();
}

engine::View BoardView::nudgedView(const BoardLayout& layout) const {
    engine::View nudged = layout.view;
    nudged.origin.y += std::round(m_lockEffects.nudge() * nudged.scale);
    return nudged;
}

void BoardView::drawBack(Canvas& canvas, const BoardLayout& layout) const {
    canvas.setView(nudgedView(layout));
    const WellView well(canvas, m_art, layout);
    well.drawFrame(m_danger.value);
    well.drawGrid();
    m_lockEffects.drawBehindStack(canvas, layout);
}

void BoardView::drawFront(Canvas& canvas, const BoardLayout& layout,
                          const BoardOptions& options) const {
    canvas.setView(nudgedView(layout));
    const WellView well(canvas, m_art, layout);
    well.drawWarning(options.showsWarning ? m_danger.value * (1 - m_end.value) : 0);
    if (m_game.flags().contested || m_game.rules().garbage.riseInterval > 0) {
        const rules::GarbageQueue& queue = m_game.garbageQueue();
        well.drawIncoming(queue.rows(), queue.readyRows(m_game.time()));
    }

    const float greyShare = options.showsEnd && m_game.state() == rules::State::Lost
                                ? engine::progress(m_end.value, 0.1F, 0.85F)
                                : 0;
    if (const int visibility = m_game.stackVisibility(); visibility > 0) {
        canvas.setOpacity(static_cast<float>(visibility) / 100);
        well.drawStack(m_game.well(),
                       static_cast<int>(greyShare * static_cast<float>(layout.rowsDrawn)));
        canvas.setOpacity(1);
    }
    m_lockEffects.drawOverStack(canvas, layout);

    if (m_danger.value > 0 && options.marksSpawn && !m_game.isOver() &&
        !m_game.previews().empty()) {
        well.drawSpawnMarks(rules::spawnOf(m_game.previews().front(), m_game.rules()),
                            m_danger.value);
    }
    // The piece comes last, so that no effect can hide it.
    if (m_game.isOver() && options.showsEnd) {
        drawEnd(canvas, layout);
    } else {
        drawFallingPiece(canvas, layout, options);
    }
}

void BoardView::drawFallingPiece(Canvas& canvas, const BoardLayout& layout,
                                 const BoardOptions& options) const {
    const std::optional<rules::Piece> piece = m_game.piece();
    if (!piece) {
        return;
    }
    const WellView well(canvas, m_art, layout);
    if (options.ghost && m_game.allowsGhost()) {
        well.drawOutline(m_game.well().landing(*piece),
                         m_art.colourOf(rules::blockOf(piece->kind)));
    }
    well.drawPiece(*piece, options.smoothFall ? glideOf(m_game, options.stepFraction) : 0);
}

void BoardView::drawEnd(Canvas& canvas, const BoardLayout& layout) const {
    if (m_game.state() == rules::State::Lost) {
        WellView(canvas, m_art, layout).drawOutline(m_game.lastPiece(), m_art.theme().danger);
        return;
    }
    const float size =
        std::lerp(26.0F, 48.0F, engine::easeOut(engine::progress(m_end.value, 0, 0.25F)));
    const std::string word =
        m_game.ending() == rules::Ending::TimeUp ? tr("Time!") : tr("Finished!");
    drawGlowingText(canvas, word, layout.well.at(0.5F, 0.3F),
                    m_art.strong(size).in(m_art.theme().accent).aligned(Align::Centre));
}

} // namespace view
