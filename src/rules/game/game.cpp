#include "rules/game/game.hpp"

#include "rules/frames/frame.hpp"
#include "rules/frames/frame_rules.hpp"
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
    if (spec.isReported) {
        m_data.isReported = true;
        m_data.phase = Phase::EntryDelay;
        return;
    }
    m_data.frames.level = static_cast<std::uint16_t>(spec.start.level);
    for (int x = 0; x < 3 && spec.rules.hasResidue; ++x) {
        m_data.well.set({x, 0}, Block::J);
    }
    m_data.garbageSupply.topUp(m_data.well);
    GarbageSupply(spec.start.handicap, spec.start.seed).topUp(m_data.well);
    respawnAs(m_data.queue.deal(spec));
    if (spec.start.position) {
        replaceAll(*spec.start.position);
    }
    if (const std::optional<Resumption>& resumption = spec.start.resumption) {
        m_data.streaks = resumption->streaks;
        if (resumption->waitingRows > 0) {
            m_data.garbageQueue.add(resumption->waitingRows, 0, spec.start.seed, well().width());
        }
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

int Game::stackVisibility() const {
    constexpr Time fadeTime = 8000;
    if (rules().stack == Visibility::Visible || isOver()) {
        return 100;
    }
    if (rules().stack == Visibility::Invisible) {
        return 0;
    }
    const Time left = fadeTime - std::min(time() - m_data.clearedAt, fadeTime);
    return static_cast<int>(100 * left / fadeTime);
}

bool Game::allowsGhost() const {
    const bool hasGhost = !countsFrames() || level() < rules().frames->ghostBelowLevel;
    // A ghost would give a hidden stack away.
    return hasGhost && stackVisibility() > 0;
}

void Game::resign(Events& events) {
    if (!isOver()) {
        end(Ending::Resigned, events);
    }
}

void Game::receiveGarbage(int rows, Events& events) {
    if (flags().contested && !isOver() && rows > 0) {
        queueGarbage(rows, events);
    }
}

void Game::setHandling(const Handling& handling) {
    m_data.handling = handling;
    m_data.gravity.setSoftInterval(softDropInterval());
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
    const int stageBefore = stage();
    lock.spin = lock.rowsDropped == 0 ? m_data.spin : Spin::None;
    addToStack(lock);
    score(lock, events);
    count(lock, events);
    if (const int returning = (lock.sent * rules().garbage.backfire + 50) / 100; returning > 0) {
        queueGarbage(returning, events);
    }

    if (const std::optional<Ending> ending = endingAfter(lock, events)) {
        end(*ending, events);
    }
    if (isOver()) {
        return;
    }
    if (stage() > stageBefore) {
        events.emplace_back(LevelReached{level()});
    }
    const Time clearDelay = lock.cleared.count > 0 ? delayOf(Phase::Clearing) : 0;
    if (clearDelay > 0) {
        beginDelay(Phase::Clearing, clearDelay);
    } else if (const Time entryDelay = delayOf(Phase::EntryDelay); entryDelay > 0) {
        beginDelay(Phase::EntryDelay, entryDelay);
    } else {
        spawnNext(events);
    }
}

void Game::addToStack(Locked& lock) {
    lock.keys = m_data.keys;
    lock.tucked = well().covers(lock.piece);
    lock.cleared = m_data.well.lock(lock.piece);
    lock.perfect = well().stackHeight() == 0;
    // A tall setup is spared only for as long as every piece clears a row of it.
    if (lock.cleared.count == 0) {
        m_data.hasTallSetup = false;
    }
}

void Game::count(const Locked& lock, Events& events) {
    m_data.keys = {};
    m_data.holdUsed = false;
    m_data.lines += lock.cleared.count;
    if (lock.cleared.count > 0) {
        m_data.clearedAt = time();
    }
    ++m_data.piecesLocked;
    m_data.lastLock = lock;
    m_data.garbageSupply.noteCleared(lock.cleared);
    events.emplace_back(lock);
}

void Game::score(Locked& lock, Events& events) {
    const LockValue value = valueOfLock(rules(), m_data.streaks, lock.clear(), level(), time());
    lock.clearPoints = value.points;
    lock.combo = value.combo;
    lock.backToBack = value.backToBack;
    lock.attack = value.attack;
    lock.surge = value.surge;
    lock.sent = cancelGarbage(value.attack);

    const Scoring& scoring = rules().scoring;
    m_data.streaks = value.streaks;
    if (countsFrames()) {
        Frame frame(*this, events);
        rules().frames->score(frame, lock);
    } else {
        m_data.score += scoring.perPiece + scoring.perHardRow * lock.rowsDropped + value.points;
    }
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
            goal().afterLock({lock.clear(), lines(), garbageLeft(), hasPiecesLeft, level()})) {
        return ending;
    }
    const bool isSpared = !rules().locksOut || (lock.cleared.count > 0 && spec().version >= 2);
    if (lock.piece.lowestRow() >= visibleRows && !isSpared) {
        return Ending::LockedOut;
    }
    GarbageQueue::Rise rise;
    if (lock.cleared.count == 0) {
        rise = m_data.garbageQueue.raise(m_data.well, time(), rules().garbage.messiness);
    }
    if (rise.rows > 0) {
        events.emplace_back(GarbageRose{rise.rows});
    }
    const bool supplyFitted = m_data.garbageSupply.topUp(m_data.well);
    return supplyFitted && rise.fitted ? std::nullopt : std::optional(Ending::PushedOut);
}

/// Returns how long the phase would last if it began now. A phase of no length is left out.
Time Game::delayOf(Phase phase) const {
    const Time length = phase == Phase::Clearing ? rules().delays.clear : rules().delays.entry;
    if (!countsFrames()) {
        return length;
    }
    const auto ownDelayOf = rules().frames->delayOf;
    const bool hasOwnDelay = length == 0 && ownDelayOf != nullptr;
    return timeAfterFrames(hasOwnDelay ? ownDelayOf(*this, phase == Phase::Clearing)
                                       : framesIn(length)) -
           time();
}

void Game::beginDelay(Phase phase, Time length) {
    assert(length > 0);
    m_data.phase = phase;
    m_data.phaseEndsAt = time() + length;
}

void Game::endDelay(Events& events) {
    const Time entryDelay = phase() == Phase::Clearing ? delayOf(Phase::EntryDelay) : 0;
    if (entryDelay > 0) {
        beginDelay(Phase::EntryDelay, entryDelay);
        return;
    }
    if (m_data.frames.isToppedOut) {
        end(Ending::BlockedOut, events);
    }
    if (!isOver()) {
        spawnNext(events);
    }
    if (!isOver()) {
        events.emplace_back(Entered{m_data.piece});
    }
}

/// At the end of a finite queue, the held piece comes last.
void Game::spawnNext(Events& events) {
    if (countsFrames() && rules().frames->beforeNextPiece != nullptr) {
        Frame frame(*this, events);
        rules().frames->beforeNextPiece(frame);
    }
    if (isQueueEmpty() && !m_data.hold) {
        // Only a piece that topped out without locking can have been the last one.
        end(Ending::OutOfPieces, events);
    } else if (isQueueEmpty()) {
        const PieceKind held = m_data.hold.value();
        m_data.hold.reset();
        spawn(held, events);
    } else {
        spawn(m_data.queue.deal(spec()), events);
    }
    if (countsFrames() && rules().frames->fallsOnEntry && !isOver()) {
        fall(frameGravity().advance(m_data.frames.fall));
    }
}

void Game::spawn(PieceKind kind, Events& events) {
    Piece piece = spawnOf(kind, rules());
    if (countsFrames() && rules().frames->rotatesFirst) {
        piece = Frame(*this, events).initiallyRotated(piece);
    }
    const bool followsClear = lastLock() && lastLock()->cleared.count > 0;
    const bool mayRise = (followsClear && !rules().locksOut) || m_data.hasTallSetup;
    while (mayRise && !well().fits(piece) && piece.cells().back().y + 1 < wellRows) {
        piece = piece.moved({0, 1});
    }
    const bool mayOverlap = countsFrames() && rules().frames->entersOverStack;
    if (!well().fits(piece) && !mayOverlap) {
        end(Ending::BlockedOut, events);
    }
    if (!isOver() && rules().fallsOnSpawn && well().fits(piece.moved(oneDown))) {
        piece = piece.moved(oneDown);
    }
    bringIntoPlay(piece);
    if (!isOver() && !countsFrames()) {
        applyInitialActions(events);
    }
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
    m_data.frames.beginPiece();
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
