#include "rules/game/game.hpp"

#include "rules/rule_set/rotation.hpp"

#include <algorithm>
#include <cassert>

namespace rules {

Game::Game(const GameSpec& spec, const Handling& handling)
    : m_spec(std::make_shared<const GameSpec>(spec)), m_data{.handling = handling,
                                                             .well = Well(spec.rules.width),
                                                             .garbageSupply = GarbageSupply(
                                                                 spec.goal.garbageRows,
                                                                 spec.start.seed),
                                                             .queue = PieceQueue(spec)} {
    assert(conflictIn(spec).empty());
    m_data.garbageSupply.topUp(m_data.well);
    GarbageSupply(spec.start.handicap, spec.start.seed).topUp(m_data.well);
    respawnAs(m_data.queue.deal(spec));
    if (spec.start.position) {
        replaceAll(*spec.start.position);
    }
}

State Game::state() const {
    if (!m_data.ending) {
        return State::Playing;
    }
    return isWin(*m_data.ending) ? State::Won : State::Lost;
}

std::span<const PieceKind> Game::previews() const {
    const int count = std::min(rules().previews, m_data.queue.knownCount(spec()));
    return std::span(m_data.queue.next).first(count);
}

Time Game::softDropInterval() const {
    return rules().fixedSoftDrop > 0 ? rules().fixedSoftDrop : handling().softDrop;
}

int Game::level() const {
    const Levels& levels = rules().levels;
    const int start = std::max(spec().start.level, 1);
    if (!flags().levelRises) {
        return std::min(start + hurrySteps(), levels.count);
    }
    const Points reached =
        levels.linesEach > 0 ? start + lines() / levels.linesEach : 1 + score() / levels.pointsEach;
    return static_cast<int>(std::clamp<Points>(reached, start, levels.count));
}

void Game::resign(Events& events) {
    if (!isOver()) {
        end(Ending::Resigned, events);
    }
}

void Game::receiveGarbage(int rows, Events& events) {
    if (flags().contested && !isOver() && rows > 0) {
        m_data.garbageQueue.add(rows, time() + rules().garbage.delay, spec().start.seed,
                                well().width());
        events.emplace_back(GarbageArrived{rows});
    }
}

void Game::setHandling(const Handling& handling) {
    m_data.handling = handling;
    m_data.gravity.setSoftInterval(softDropInterval());
}

int Game::hurrySteps() const {
    if (!flags().contested || rules().attackRule != AttackRule::Added || time() < hurryTime) {
        return 0;
    }
    return 1 + static_cast<int>((time() - hurryTime) / hurryInterval);
}

/// Hurrying sends garbage too, since speed alone never beats a player who copes with the highest
/// gravity.
void Game::hurry(Events& events) {
    if (hurrySteps() == 1) {
        events.emplace_back(LevelReached{level()});
    }
    receiveGarbage(hurrySteps(), events);
}

void Game::swapWithHold(Events& events) {
    if (!canHold()) {
        return;
    }
    const std::optional<PieceKind> stored = m_data.hold;
    m_data.holdUsed = true;
    m_data.hold = m_data.piece.kind;
    m_data.keys = {.presses = m_data.keys.presses};
    events.emplace_back(Held{});
    spawn(stored ? *stored : m_data.queue.deal(spec()), events);
}

void Game::lockByItself(Events& events) {
    // The player may be about to drop this very piece, and must not drop the next one instead.
    m_data.hardDropAllowedAt = time() + 2 * handling().dropGuard;
    lock({.piece = m_data.piece}, events);
}

/// `lock` comes with its piece and its drop, and the rest is filled in here.
void Game::lock(Locked lock, Events& events) {
    assert(hasPiece() && well().fits(lock.piece));
    const int levelBefore = level();
    lock.keys = m_data.keys;
    lock.tucked = well().covers(lock.piece);
    lock.spin = lock.rowsDropped == 0 ? m_data.spin : Spin::None;
    lock.cleared = m_data.well.lock(lock.piece);
    lock.perfect = well().stackHeight() == 0;
    score(lock);

    m_data.keys = {};
    m_data.holdUsed = false;
    m_data.lines += lock.cleared.count;
    ++m_data.piecesLocked;
    m_data.lastLock = lock;
    m_data.garbageSupply.noteCleared(lock.cleared);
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
    const Delays& delays = rules().delays;
    if (lock.cleared.count > 0 && delays.clear > 0) {
        beginDelay(Phase::Clearing, delays.clear);
    } else if (delays.entry > 0) {
        beginDelay(Phase::EntryDelay, delays.entry);
    } else {
        spawnNext(events);
    }
}

void Game::score(Locked& lock) {
    const Judgement judgement = judge(rules(), m_data.streaks, lock.clear(), level(), time());
    lock.clearPoints = judgement.points;
    lock.combo = judgement.combo;
    lock.backToBack = judgement.backToBack;
    lock.attack = judgement.attack;
    lock.surge = judgement.surge;
    lock.sent = cancelGarbage(judgement.attack);

    const Scoring& scoring = rules().scoring;
    m_data.streaks = judgement.streaks;
    m_data.score += scoring.perPiece + scoring.perHardRow * lock.rowsDropped + judgement.points;
}

/// Returns what is left of the attack, to be sent.
int Game::cancelGarbage(int attack) {
    const bool isOpening = piecesLocked() < rules().garbage.openerPieces;
    const bool cancelsTwice = isOpening && m_data.garbageQueue.rows() >= m_data.openerRowsSent;
    const int sent = m_data.garbageQueue.cancel(attack);
    if (cancelsTwice) {
        m_data.garbageQueue.cancel(attack);
    }
    if (isOpening) {
        m_data.openerRowsSent += sent;
    }
    return sent;
}

/// Unless the lock has decided the game by itself, this also lets garbage rise.
std::optional<Ending> Game::endingAfter(const Locked& lock, Events& events) {
    const bool hasPiecesLeft = !isQueueEmpty() || m_data.hold;
    if (const std::optional<Ending> ending =
            goal().afterLock({lock.clear(), lines(), garbageLeft(), hasPiecesLeft})) {
        return ending;
    }
    const bool isSpared = !rules().locksOut || (lock.cleared.count > 0 && spec().version >= 2);
    if (lock.piece.lowestRow() >= visibleRows && !isSpared) {
        return Ending::LockedOut;
    }
    GarbageQueue::Rise rise;
    if (lock.cleared.count == 0) {
        rise = m_data.garbageQueue.raise(m_data.well, time());
    }
    if (rise.rows > 0) {
        events.emplace_back(GarbageRose{rise.rows});
    }
    const bool supplyFitted = m_data.garbageSupply.topUp(m_data.well);
    return supplyFitted && rise.fitted ? std::nullopt : std::optional(Ending::PushedOut);
}

void Game::beginDelay(Phase phase, Time length) {
    assert(length > 0);
    m_data.phase = phase;
    m_data.phaseEndsAt = time() + length;
}

void Game::endDelay(Events& events) {
    if (phase() == Phase::Clearing && rules().delays.entry > 0) {
        beginDelay(Phase::EntryDelay, rules().delays.entry);
        return;
    }
    spawnNext(events);
    if (!isOver()) {
        events.emplace_back(Entered{m_data.piece});
    }
}

/// At the end of a finite queue, the held piece comes last.
void Game::spawnNext(Events& events) {
    if (!isQueueEmpty()) {
        spawn(m_data.queue.deal(spec()), events);
        return;
    }
    const PieceKind held = m_data.hold.value();
    m_data.hold.reset();
    spawn(held, events);
}

void Game::spawn(PieceKind kind, Events& events) {
    Piece piece = spawnOf(kind, rules());
    const bool mayRise = !rules().locksOut && lastLock() && lastLock()->cleared.count > 0;
    while (mayRise && !well().fits(piece) && piece.cells().back().y + 1 < wellRows) {
        piece = piece.moved({0, 1});
    }
    if (!well().fits(piece)) {
        end(Ending::BlockedOut, events);
    }
    if (!isOver() && rules().fallsOnSpawn && well().fits(piece.moved(oneDown))) {
        piece = piece.moved(oneDown);
    }
    bringIntoPlay(piece);
    if (!isOver()) {
        applyInitialActions(events);
    }
}

Microseconds Game::gravityInterval() const {
    constexpr Time growthStart = 120'000;
    if (spec().start.level == 0) {
        return 0;
    }
    const Microseconds interval = rules().levels.gravity[level() - 1];
    const bool grows = flags().contested && rules().attackRule == AttackRule::Multiplied;
    if (!grows || time() <= growthStart) {
        return interval;
    }
    // The speed gains 0.21 rows a second in every second. It is in millionths of a row a second
    // here.
    constexpr std::int64_t millionSquared = 1'000'000'000'000;
    const std::int64_t speed = millionSquared / interval + 210 * std::int64_t{time() - growthStart};
    return static_cast<Microseconds>(millionSquared / speed);
}

void Game::bringIntoPlay(const Piece& piece) {
    const bool softDropGoesOn =
        m_data.gravity.isSoftDropping() && handling().carriesSoftDrop && rules().fixedSoftDrop == 0;
    m_data.phase = Phase::Falling;
    m_data.phaseEndsAt = 0;
    m_data.piece = piece;
    m_data.spin = Spin::None;
    m_data.lockTimer = {.movedAt = time(), .lowestRow = piece.lowestRow()};
    m_data.gravity = {.interval = gravityInterval()};
    m_data.gravity.setSoftInterval(softDropInterval());
    if (softDropGoesOn) {
        m_data.gravity.startSoftDrop();
    }
    m_data.autoShift.blockedTap.reset();
    m_data.autoShift.cut(time(), handling());
    if (!handling().carriesShift) {
        m_data.autoShift.discharge(time());
    }
}

void Game::end(Ending ending, Events& events) {
    if (isTopOut(ending) && flags().forgivesTopOut) {
        m_data.well = Well(rules().width);
        events.emplace_back(Wiped{});
    } else {
        m_data.ending = ending;
        events.emplace_back(Ended{ending});
    }
}

} // namespace rules
