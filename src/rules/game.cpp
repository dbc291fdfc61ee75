#include "rules/game.hpp"

namespace rules {

Game::Game(const Setup& setup)
    : m_setup(setup), m_well(rules().width), m_random(setup.seed), m_gravity(freshGravity()) {
    respawnAs(deal());
    m_next = deal();
}

void Game::advanceTo(Time time, Events& events) {
    while (m_time < time && !isOver()) {
        step(events);
    }
}

void Game::apply(const Input& input, Events& events) {
    advanceTo(input.time, events);
    const bool pressed = input.stroke == Stroke::Press;
    if (isOver() || !rules().actions.contains(input.action) || pressed == isHeld(input.action)) {
        return;
    }
    m_held.set(input.action, pressed);
    if (pressed) {
        press(input.action, events);
    } else {
        release(input.action);
    }
    slideIfInstant(events);
}

int Game::level() const {
    int level = m_setup.startLevel;
    while (level < rules().levelCount() && m_score >= rules().level(level + 1).beginsAt) {
        ++level;
    }
    return level;
}

void Game::replaceStack(const Well& well) {
    m_well = well;
    if (m_well.fits(m_piece)) {
        m_state = State::Playing;
    } else {
        respawnAs(m_piece.kind);
    }
}

void Game::replacePiece(const Piece& piece) {
    m_piece = piece;
    m_gravity = freshGravity();
    m_state = m_well.fits(m_piece) ? State::Playing : State::Lost;
}

void Game::respawnAs(PieceKind kind) {
    replacePiece(spawned(kind, rules().spawnRow));
}

void Game::step(Events& events) {
    ++m_time;
    repeatShift(events);
    if (!m_gravity.tick()) {
        return;
    }
    if (isResting()) {
        // The player may be about to drop this very piece, and must not drop the next instead.
        m_hardDropAllowedAt = m_time + 2 * m_setup.handling.dropGuard;
        lock({.piece = m_piece}, events);
    } else {
        m_piece = m_piece.moved(oneDown);
    }
    slideIfInstant(events);
}

void Game::press(Action action, Events& events) {
    switch (action) {
    case Action::Left: startShifting(Side::Left, events); break;
    case Action::Right: startShifting(Side::Right, events); break;
    case Action::SoftDrop: m_gravity.startSoftDrop(); break;
    case Action::HardDrop: hardDrop(events); break;
    case Action::Clockwise: turn(events); break;
    default: break;
    }
}

void Game::release(Action action) {
    switch (action) {
    case Action::Left: m_autoShift.release(Side::Left); break;
    case Action::Right: m_autoShift.release(Side::Right); break;
    case Action::SoftDrop: m_gravity.endSoftDrop(); break;
    default: break;
    }
}

void Game::startShifting(Side side, Events& events) {
    m_autoShift.press(side, m_time);
    shift(side, events);
    repeatShift(events); // With a DAS of 0, the second shift is due already.
}

bool Game::shift(Side side, Events& events) {
    const Piece shifted = m_piece.moved({side == Side::Left ? -1 : 1, 0});
    if (!m_well.fits(shifted)) {
        return false;
    }
    m_piece = shifted;
    events.emplace_back(Shifted{m_piece});
    return true;
}

void Game::repeatShift(Events& events) {
    if (const auto repeat = m_autoShift.dueAt(m_time, m_setup.handling)) {
        while (shift(repeat->side, events) && repeat->toObstacle) {
        }
    }
}

/// With an ARR of 0, a charged shift takes any room that opens without waiting for a step.
void Game::slideIfInstant(Events& events) {
    if (m_setup.handling.arr == 0 && !isOver()) {
        repeatShift(events);
    }
}

void Game::turn(Events& events) {
    const Piece turned = m_piece.turned(1);
    if (m_well.fits(turned)) {
        m_piece = turned;
        events.emplace_back(Turned{m_piece});
    }
}

void Game::hardDrop(Events& events) {
    if (m_time < m_hardDropAllowedAt) {
        return;
    }
    m_hardDropAllowedAt = m_time + m_setup.handling.dropGuard;
    const Piece landed = m_well.landing(m_piece);
    lock({.piece = landed, .hardDropped = true, .rowsDropped = m_piece.box.y - landed.box.y},
         events);
}

void Game::lock(Locked lock, Events& events) {
    lock.cleared = m_well.lock(lock.piece);
    const int rows = lock.cleared.count;
    const bool continuesCombo = rows > 0 && m_lastLock && m_lastLock->cleared.count > 0;
    lock.combo = continuesCombo ? m_lastLock->combo + 1 : 0;
    lock.perfect = m_well.stackHeight() == 0;
    lock.clearPoints = rules().clearPoints[rows];
    lock.attack = rules().attack[rows];

    const int levelBefore = level();
    m_score += rules().pointsPerPiece + lock.clearPoints;
    m_lines += rows;
    ++m_piecesLocked;
    m_lastLock = lock;
    events.emplace_back(lock);
    if (level() > levelBefore) {
        events.emplace_back(LevelReached{level()});
    }

    respawnAs(m_next);
    m_next = deal();
    if (isOver()) {
        events.emplace_back(Lost{});
    }
}

Gravity Game::freshGravity() const {
    return {rules().level(level()).fallInterval, rules().softDropInterval};
}

PieceKind Game::deal() {
    return static_cast<PieceKind>(m_random.below(pieceKindCount));
}

} // namespace rules
