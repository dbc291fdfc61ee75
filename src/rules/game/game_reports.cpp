// How a game follows the reports of one that was played elsewhere.

#include "rules/game/game.hpp"
#include "rules/rule_set/rotation.hpp"

#include <algorithm>
#include <limits>

namespace rules {
namespace {

/// Only a report can make reported garbage ready.
constexpr Time neverReady = std::numeric_limits<Time>::max();

} // namespace

bool Game::canFollow(const Report& report) const {
    if (!isReported() || isOver()) {
        return false;
    }
    if (const auto* const enters = std::get_if<report::Enters>(&report)) {
        const bool isDue = enters->isByHold ? hasPiece() && !hasUsedHold() : !hasPiece();
        return isDue && well().fits(enters->piece);
    }
    if (const auto* const move = std::get_if<report::MovesTo>(&report)) {
        return hasPiece() && well().fits({m_data.piece.kind, move->facing, move->box});
    }
    if (const auto* const lock = std::get_if<report::Locks>(&report)) {
        return hasPiece() && well().fits(m_data.piece) &&
               std::max(lock->sent, lock->surge) <= lock->attack;
    }
    if (const auto* const waits = std::get_if<report::Waits>(&report)) {
        return waits->ready <= waits->rows;
    }
    const auto* const rise = std::get_if<report::Rises>(&report);
    return rise == nullptr || rise->hole < well().width();
}

void Game::follow(const Report& report, Events& events) {
    if (canFollow(report)) {
        std::visit([&](const auto& kind) { followOne(kind, events); }, report);
    }
}

Game Game::takenOver() const {
    Game game = withKeysUp();
    if (!isReported()) {
        return game;
    }
    game.m_data.isReported = false;
    for (GarbageQueue::Attack& attack : game.m_data.garbageQueue.attacks) {
        attack.readyAt = std::min(attack.readyAt, time() + rules().garbage.delay);
    }
    if (hasPiece()) {
        game.bringIntoPlay(m_data.piece);
    }
    return game;
}

void Game::followOne(const report::Enters& enters, Events& events) {
    if (!enters.isByHold || !m_data.hold) {
        ++m_data.queue.dealt;
    }
    if (enters.isByHold) {
        m_data.hold = m_data.piece.kind;
        m_data.holdUsed = true;
        m_data.keys = {.presses = m_data.keys.presses};
        events.emplace_back(Held{});
    } else {
        events.emplace_back(Entered{enters.piece});
    }
    m_data.queue.next = enters.next;
    m_data.piece = enters.piece;
    m_data.phase = Phase::Falling;
}

void Game::followOne(const report::MovesTo& move, Events& events) {
    const Piece before = m_data.piece;
    m_data.piece = {before.kind, move.facing, move.box};
    if (move.facing != before.facing) {
        events.emplace_back(Rotated{m_data.piece});
    } else if (move.box.x != before.box.x) {
        events.emplace_back(Shifted{m_data.piece});
    }
    if (move.box.y < before.box.y && isPressed(Action::SoftDrop)) {
        m_data.keys.softDropped = true;
    }
}

void Game::followOne(const report::Locks& locks, Events& events) {
    const Piece landed = well().landing(m_data.piece);
    Locked lock{.piece = landed,
                .hardDropped = locks.hardDropped,
                .rowsDropped = m_data.piece.box.y - landed.box.y,
                .spin = locks.spin,
                .attack = locks.attack,
                .sent = locks.sent,
                .surge = locks.surge};
    addToStack(lock);
    const LockValue value = valueOfLock(rules(), m_data.streaks, lock.clear());
    lock.clearPoints = value.points > 0 ? locks.points : 0;
    lock.combo = value.combo;
    lock.backToBack = value.backToBack;
    m_data.streaks = value.streaks;
    m_data.score += locks.points;
    count(lock, events);
    m_data.piece = landed;
    m_data.phase = Phase::EntryDelay;
}

void Game::followOne(const report::Waits& waits, Events& events) {
    const int rowsBefore = m_data.garbageQueue.rows();
    m_data.garbageQueue.attacks = {};
    if (waits.ready > 0) {
        m_data.garbageQueue.add(waits.ready, 0, spec().start.seed, well().width());
    }
    if (waits.rows > waits.ready) {
        m_data.garbageQueue.add(waits.rows - waits.ready, neverReady, spec().start.seed,
                                well().width());
    }
    if (waits.rows > rowsBefore) {
        events.emplace_back(GarbageArrived{waits.rows - rowsBefore});
    }
}

void Game::followOne(const report::Rises& rise, Events& events) {
    for (int row = 0; row < rise.rows; ++row) {
        m_data.well.raise(rise.hole);
        const Piece lifted = m_data.piece.moved({0, 1});
        if (hasPiece() && !well().fits(m_data.piece) && well().fits(lifted)) {
            m_data.piece = lifted;
        }
    }
    events.emplace_back(GarbageRose{rise.rows});
}

void Game::followOne(const report::Ends& ends, Events& events) {
    m_data.score += ends.points;
    end(ends.ending, events);
}

/// A reported key moves nothing. It is shown, and it counts towards the player's finesse.
void Game::countReportedPress(Action action) {
    ++m_data.keys.presses;
    if (action == Action::Left || action == Action::Right || quartersOf(action) > 0) {
        ++m_data.keys.moves;
    }
}

} // namespace rules
