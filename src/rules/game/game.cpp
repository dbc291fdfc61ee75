#include "rules/game/game.hpp"

#include "rules/game/fingerprint.hpp"

#include <algorithm>
#include <utility>

namespace rules {

bool isOffered(const Setup& setup) {
    const ModeInfo& mode = infoOf(setup.mode);
    const bool levelIsChosen = mode.levelRises || mode.forgiving;
    return setup.startLevel >= (mode.forgiving ? 0 : 1) &&
           setup.startLevel <= (levelIsChosen ? mode.rules.levels.count : 1) &&
           setup.handicap <= (mode.contested ? mostHandicap : 0) &&
           (!setup.endless || (mode.levelRises && mode.goal.lines > 0));
}

Game::Game(const Setup& setup)
    : m_setup(setup), m_well(rules().width), m_garbageSupply(goal().garbageRows, setup.seed),
      m_queue(rules().dealing, setup.seed) {
    m_garbageSupply.topUp(m_well);
    GarbageSupply(setup.handicap, setup.seed).topUp(m_well);
    respawnAs(m_queue.deal());
}

State Game::state() const {
    if (!m_ending) {
        return State::Playing;
    }
    return isWin(*m_ending) ? State::Won : State::Lost;
}

std::span<const PieceKind> Game::previews() const {
    return std::span(m_queue.queue()).first(rules().previews);
}

Time Game::softDropInterval() const {
    return rules().fixedSoftDrop > 0 ? rules().fixedSoftDrop : m_setup.handling.softDrop;
}

int Game::level() const {
    const Levels& levels = rules().levels;
    const int start = std::max(m_setup.startLevel, 1);
    if (!mode().levelRises) {
        return std::min(start + hurrySteps(), levels.count);
    }
    const Points reached =
        levels.linesEach > 0 ? start + m_lines / levels.linesEach : 1 + m_score / levels.pointsEach;
    return static_cast<int>(std::clamp<Points>(reached, start, levels.count));
}

std::uint32_t Game::fingerprint() const {
    Fingerprint fingerprint;
    fingerprint.addAll(m_setup, m_ending, m_time, m_score, m_lines, m_piecesLocked, m_scorer,
                       m_well, m_garbageSupply, m_garbageQueue, m_queue, m_hold, m_holdUsed,
                       m_piece, m_spin, m_effort, m_gravity, m_lockTimer, m_pressed, m_autoShift,
                       m_hardDropAllowedAt);
    return fingerprint.value();
}

void Game::resign(Events& events) {
    if (!isOver()) {
        m_ending = Ending::Resigned;
        events.emplace_back(Ended{Ending::Resigned});
    }
}

void Game::receiveGarbage(int rows, Events& events) {
    if (mode().contested && !isOver() && rows > 0) {
        m_garbageQueue.add(rows, m_time, m_setup.seed, m_well.width());
        events.emplace_back(GarbageArrived{rows});
    }
}

int Game::hurrySteps() const {
    return mode().contested && m_time >= hurryTime
               ? 1 + static_cast<int>((m_time - hurryTime) / hurryInterval)
               : 0;
}

/// Speed alone never beats a player who can keep up with the highest gravity.
void Game::hurry(Events& events) {
    if (hurrySteps() == 1) {
        events.emplace_back(LevelReached{level()});
    }
    receiveGarbage(hurrySteps(), events);
}

void Game::setHandling(const Handling& handling) {
    m_setup.handling = handling;
    m_gravity.setSoftInterval(softDropInterval());
}

void Game::replaceStack(const Well& well) {
    m_well = well;
    if (m_ending == Ending::BlockedOut || !m_well.fits(m_piece)) {
        respawnAs(m_piece.kind);
    }
}

void Game::replacePiece(const Piece& piece) {
    if (!isOver() || m_ending == Ending::BlockedOut) {
        bringIntoPlay(piece);
        m_ending = m_well.fits(piece) ? std::nullopt : std::optional(Ending::BlockedOut);
    }
}

void Game::respawnAs(PieceKind kind) {
    if (!isOver() || m_ending == Ending::BlockedOut) {
        Events unheard;
        m_ending.reset();
        spawn(kind, unheard);
    }
}

void Game::replaceAll(const Position& position) {
    m_well = position.well;
    m_well.removeFullRows();
    m_hold = position.hold;
    m_holdUsed = false;
    m_scorer = {};
    for (int place = 1; place < position.queueLength; ++place) {
        replaceNext(place - 1, position.queue[place]);
    }
    respawnAs(position.queueLength > 0 ? position.queue.front() : m_piece.kind);
}

Position Game::position() const {
    Position position{m_well, m_hold};
    position.addToQueue(m_piece.kind);
    for (const PieceKind kind : previews()) {
        position.addToQueue(kind);
    }
    return position;
}

Game Game::withKeysUp() const {
    Game game = *this;
    game.m_pressed = ActionSet();
    game.m_autoShift = {};
    game.m_gravity.endSoftDrop();
    return game;
}

void Game::letGoAndRespawn() {
    *this = withKeysUp();
    respawnAs(m_piece.kind);
}

void Game::swapWithHold(Events& events) {
    if (std::exchange(m_holdUsed, true)) {
        return;
    }
    const std::optional<PieceKind> stored = std::exchange(m_hold, m_piece.kind);
    m_effort = {.presses = m_effort.presses};
    events.emplace_back(Held{});
    spawn(stored ? *stored : m_queue.deal(), events);
}

void Game::lockByItself(Events& events) {
    // The player may be about to drop this very piece, and must not drop the next instead.
    m_hardDropAllowedAt = m_time + 2 * m_setup.handling.dropGuard;
    lock({.piece = m_piece}, events);
}

void Game::lock(Locked lock, Events& events) {
    const int levelBefore = level();
    lock.effort = std::exchange(m_effort, {});
    lock.tucked = m_well.covers(lock.piece);
    lock.spin = lock.rowsDropped == 0 ? m_spin : Spin::None;
    lock.cleared = m_well.lock(lock.piece);
    lock.perfect = m_well.stackHeight() == 0;
    m_scorer.judge(lock, rules().scoring, levelBefore);
    lock.sent = m_garbageQueue.cancel(lock.attack);

    m_score +=
        rules().scoring.perPiece + rules().scoring.perHardRow * lock.rowsDropped + lock.clearPoints;
    m_lines += lock.cleared.count;
    ++m_piecesLocked;
    m_lastLock = lock;
    m_holdUsed = false;
    events.emplace_back(lock);

    if (const std::optional<Ending> ending = endingAfter(lock, events)) {
        end(*ending, events);
    }
    if (isOver()) {
        return;
    }
    if (level() > levelBefore) {
        events.emplace_back(LevelReached{level()});
    }
    spawn(m_queue.deal(), events);
}

std::optional<Ending> Game::endingAfter(const Locked& lock, Events& events) {
    m_garbageSupply.noteCleared(lock.cleared);
    const Goal target = goal();
    if ((target.lines > 0 && m_lines >= target.lines) ||
        (target.garbageRows > 0 && garbageLeft() == 0)) {
        return Ending::GoalReached;
    }
    if (lock.piece.lowestRow() >= visibleRows) {
        return Ending::LockedOut;
    }
    const GarbageQueue::Rise rise =
        lock.cleared.count == 0 ? m_garbageQueue.raise(m_well, m_time) : GarbageQueue::Rise{};
    if (rise.rows > 0) {
        events.emplace_back(GarbageRose{rise.rows});
    }
    return m_garbageSupply.topUp(m_well) && rise.fitted ? std::nullopt
                                                        : std::optional(Ending::PushedOut);
}

void Game::spawn(PieceKind kind, Events& events) {
    Piece piece = spawned(kind, rules().spawnRow);
    if (!m_well.fits(piece)) {
        end(Ending::BlockedOut, events);
    }
    if (!isOver() && rules().fallsOnSpawn && m_well.fits(piece.moved(oneDown))) {
        piece = piece.moved(oneDown);
    }
    bringIntoPlay(piece);
}

void Game::bringIntoPlay(const Piece& piece) {
    const Handling& handling = m_setup.handling;
    const bool softDropGoesOn =
        m_gravity.isSoftDropping() && handling.carriesSoftDrop && rules().fixedSoftDrop == 0;
    m_piece = piece;
    m_spin = Spin::None;
    m_lockTimer = LockTimer(m_time, piece.lowestRow());
    m_gravity = Gravity(m_setup.startLevel == 0 ? 0 : rules().levels.gravity[level() - 1],
                        softDropInterval());
    if (softDropGoesOn) {
        m_gravity.startSoftDrop();
    }
    if (!handling.carriesShift) {
        m_autoShift.discharge(m_time);
    }
}

void Game::end(Ending ending, Events& events) {
    if (mode().forgiving) {
        m_well = Well(rules().width);
        events.emplace_back(Wiped{});
    } else {
        m_ending = ending;
        events.emplace_back(Ended{ending});
    }
}

} // namespace rules
