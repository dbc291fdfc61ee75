#include "learn/board/hand.hpp"

#include "bot/moves/path.hpp"
#include "learn/exercise/exercise.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace learn {

namespace {

/// Whatever the game's own rules, keys act at once here, and there is a hard drop.
rules::Game stillGameAt(const coach::Analysis& analysis, rules::Handling handling) {
    const rules::RuleSet& own = analysis.spec().rules;
    rules::RuleSet still = rules::modernRules;
    still.width = own.width;
    still.spawnRow = own.spawnRow;
    still.rotation = own.rotation;
    still.spins = own.spins;
    still.previews = own.previews;
    still.actions = own.actions;
    still.actions.set(rules::Action::HardDrop, true);
    const coach::Node& node = analysis.here();
    rules::GameSpec spec = Exercise{.rules = &still,
                                    .well = node.moment.well,
                                    .hold = node.moment.hold,
                                    .queue = node.queue(rules::maxPreviews + 1)}
                               .spec();
    // A piece then enters above a stack that covers its place.
    spec.flags.forgivesTopOut = true;
    handling.dropGuard = 0;
    rules::Game game(spec, handling);
    game.replaceStack(node.moment.well);
    return game;
}

float distanceBetween(const rules::Piece& piece, std::pair<float, float> point) {
    auto [across, up] = point;
    for (const rules::Cell cell : piece.cells()) {
        across -= (static_cast<float>(cell.x) + 0.5F) / 4;
        up -= (static_cast<float>(cell.y) + 0.5F) / 4;
    }
    // A pointer that is high above the stack chooses the column.
    return std::hypot(across, std::sqrt(std::abs(up)));
}

} // namespace

void PieceInHand::take(const coach::Analysis& analysis, const rules::Handling& handling) {
    m_game.reset();
    m_aimQuarters = 0;
    if (analysis.here().moment.inPlay) {
        m_start = stillGameAt(analysis, handling);
        resume(*m_start);
    }
    aimAt(m_point);
}

void PieceInHand::resume(const rules::Game& game) {
    m_game = game;
    rules::Events unheard;
    for (const rules::Action side : {rules::Action::Left, rules::Action::Right}) {
        if (m_down.contains(side) && game.handling().carriesShift) {
            m_game->apply({0, side, rules::KeyChange::Charged}, unheard);
        }
    }
}

std::optional<bot::Placement> PieceInHand::press(rules::Action action, engine::Millis at) {
    advanceTo(at);
    m_down.set(action, rules::actsWhileHeld(action));
    if (!m_game) {
        return std::nullopt;
    }
    rules::Events events;
    if (action == rules::Action::Hold && m_game->hasUsedHold()) {
        resume(m_start.value()); // Here a hold can be taken back.
    } else {
        m_game->apply({m_game->time(), action}, events);
    }
    if (!rules::actsWhileHeld(action)) {
        m_game->apply({m_game->time(), action, rules::KeyChange::Release}, events);
    }
    aimAt(action == rules::Action::Hold ? m_point : std::nullopt);
    for (const rules::Event& event : events) {
        if (const auto* const lock = std::get_if<rules::Locked>(&event)) {
            resume(m_start.value());
            return bot::Placement{lock->piece, lock->spin};
        }
    }
    return std::nullopt;
}

void PieceInHand::release(rules::Action action, engine::Millis at) {
    advanceTo(at);
    m_down.set(action, false);
    if (rules::Events unheard; m_game) {
        m_game->apply({m_game->time(), action, rules::KeyChange::Release}, unheard);
    }
}

std::optional<bot::Placement> PieceInHand::tap(rules::Action action, engine::Millis at) {
    const std::optional<bot::Placement> placement = press(action, at);
    if (rules::Events unheard; m_game && action == rules::Action::SoftDrop) {
        m_game->advanceTo(m_game->time() + rules::wellRows * (m_game->softDropInterval() + 1),
                          unheard);
    }
    release(action, at);
    return placement;
}

void PieceInHand::letGo() {
    m_down = rules::ActionSet();
    if (m_game) {
        m_game = m_game->withKeysUp();
    }
}

/// Time passes only while a key is down, since nothing else moves.
void PieceInHand::advanceTo(engine::Millis now) {
    constexpr engine::Millis longestStep = 1000;
    const engine::Millis passed = engine::isBefore(now, m_now) && isMoving()
                                      ? 0
                                      : engine::elapsed(std::exchange(m_now, now), now);
    if (rules::Events unheard; m_game && isMoving()) {
        m_game->advanceTo(m_game->time() + std::min(passed, longestStep), unheard);
    }
}

void PieceInHand::aimAt(std::optional<std::pair<float, float>> point) {
    m_point = point;
    m_aim.reset();
    if (!point || !m_game || !m_game->piece()) {
        return;
    }
    const rules::Well& well = m_game->well();
    const rules::Piece start = m_game->lastPiece();
    std::vector<rules::Piece> rests;
    for (int y = -2; y <= well.stackHeight(); ++y) {
        for (int x = -2; x < well.width(); ++x) {
            const rules::Piece piece{start.kind, start.rotated(m_aimQuarters).facing, {x, y}};
            if (well.fits(piece) && well.landing(piece) == piece) {
                rests.push_back(piece);
            }
        }
    }
    std::ranges::sort(
        rests, {}, [&point](const rules::Piece& piece) { return distanceBetween(piece, *point); });
    for (const rules::Piece& piece : rests) {
        for (const rules::Spin spin : {rules::Spin::Full, rules::Spin::Mini, rules::Spin::None}) {
            if (bot::findPath(well, start, {piece, spin}, m_game->rules(),
                              bot::Shifting::TapsOnly)) {
                m_aim = {piece, spin};
                return;
            }
        }
    }
}

void PieceInHand::turnAim(int clockwiseQuarters) {
    m_aimQuarters =
        ((m_aimQuarters + clockwiseQuarters) % rules::facingCount + rules::facingCount) %
        rules::facingCount;
    aimAt(m_point);
}

} // namespace learn
