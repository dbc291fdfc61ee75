#include "view/board/board_view.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/text.hpp"
#include "rules/rule_set/rotation.hpp"
#include "view/board/well_view.hpp"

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
    : m_art(art), m_game(game), m_now(now), m_lockEffects(art, now), m_stage(art),
      m_danger(zeroOrOne(game.isInDanger()), rimTime), m_end(zeroOrOne(game.isOver()), endTime) {
    if (game.isOver()) {
        showEnd();
        m_stage.advance(engine::forever);
    }
}

void BoardView::update(const rules::Events& events, Millis now) {
    const Millis span = engine::elapsed(m_now, now);
    m_now = now;
    m_danger.advance(span);
    m_end.advance(span);
    m_stage.advance(span);
    for (const rules::Event& event : events) {
        if (const auto* const lock = std::get_if<rules::Locked>(&event)) {
            m_lockEffects.add(*lock, m_game.well().width(), now, debrisKind());
        } else if (const auto* const garbage = std::get_if<rules::GarbageRose>(&event)) {
            m_lockEffects.lift(garbage->rows);
        } else if (std::holds_alternative<rules::Wiped>(event) ||
                   std::holds_alternative<rules::Rewound>(event)) {
            m_lockEffects.clear();
            m_stage.clear();
        }
        if (std::optional<Moment> moment = momentOf(event, m_game.spec())) {
            m_stage.show(std::move(*moment));
        }
    }
    if (m_game.isOver() && m_end.target == 0) {
        showEnd();
    }
    m_danger.target = zeroOrOne(m_game.isInDanger());
    m_end.target = zeroOrOne(m_game.isOver());
    m_lockEffects.update(now);
}

bool BoardView::isAnimating() const {
    return m_lockEffects.isActive() || m_stage.isAnimating() || m_danger.isMoving() ||
           m_end.isMoving();
}

Vec2 BoardView::nudge(const BoardLayout& layout) const {
    return {0, std::round(m_lockEffects.nudge() * layout.view.scale)};
}

engine::View BoardView::nudgedView(const BoardLayout& layout) const {
    return {layout.view.scale, layout.view.origin + nudge(layout)};
}

Debris::Kind BoardView::debrisKind() const {
    if (m_art.identityOfBlocks() == Identity::Retro) {
        return Debris::Kind::Pixels;
    }
    return m_game.rules().name == rules::classicRules.name ? Debris::Kind::Cubes
                                                           : Debris::Kind::Glass;
}

void BoardView::showEnd() {
    // That is how every exercise ends, and it must not cut a perfect clear short.
    if (m_game.ending() == rules::Ending::OutOfPieces) {
        return;
    }
    const bool isLost = m_game.state() == rules::State::Lost;
    if (m_game.flags().contested && isLost) {
        m_stage.show({Moment::Kind::KnockOut, tr("K.O.")});
    } else if (isLost) {
        m_stage.show({Moment::Kind::TopOut, engine::upperCased(tr("Game over"))});
    } else if (!m_game.flags().contested) {
        const bool isTimeUp = m_game.ending() == rules::Ending::TimeUp;
        m_stage.show({Moment::Kind::Finish, isTimeUp ? tr("Time!") : tr("Finished!")});
    }
}

void BoardView::drawBack(Canvas& canvas, const BoardLayout& layout,
                         std::span<const Rect> wings) const {
    canvas.setView(nudgedView(layout));
    const WellView well(canvas, m_art, layout);
    well.drawFrame(m_danger.value, wings);
    well.drawGrid();
    m_lockEffects.drawBehindStack(canvas, layout);
    m_stage.drawBehindStack(canvas, layout);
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
    // Only the end of a game comes after the piece, so that no effect can hide that.
    drawFallingPiece(canvas, layout, options);
    if (options.showsEnd) {
        if (m_game.state() == rules::State::Lost) {
            well.drawOutline(m_game.lastPiece(), m_art.theme().danger);
        }
        m_stage.drawOverStack(canvas, layout);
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

} // namespace view
