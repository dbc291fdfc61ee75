#include "rules/frames/frame.hpp"
#include "rules/game/game.hpp"
#include "rules/rule_set/rotation.hpp"

#include <algorithm>

namespace rules {

void Game::advanceTo(Time time, Events& events) {
    if (isReported() && !isOver()) {
        m_data.time = std::max(m_data.time, time);
    }
    while (m_data.time < time && !isOver()) {
        step(events);
    }
}

Time Game::advanceToEvent(Time span, Events& events) {
    const Time start = time();
    if (isReported()) {
        advanceTo(start + span, events);
    }
    const std::size_t eventsBefore = events.size();
    while (time() - start < span && events.size() == eventsBefore && !isOver()) {
        step(events);
    }
    return time() - start;
}

bool Game::respondsTo(Action action, KeyChange change) const {
    const bool goesDown = change != KeyChange::Release;
    return !isOver() && rules().actions.contains(action) && goesDown != isPressed(action);
}

void Game::apply(const Input& input, Events& events) {
    advanceTo(input.time, events);
    if (!respondsTo(input.action, input.change)) {
        return;
    }
    const bool goesDown = input.change != KeyChange::Release;
    m_data.pressed.set(input.action, goesDown);
    if (isReported()) {
        if (goesDown) {
            countReportedPress(input.action);
        }
        return;
    }
    if (countsFrames()) {
        // The key waits for the next frame.
        if (goesDown) {
            m_data.frames.newKeys.set(input.action, true);
            ++m_data.keys.presses;
        }
        return;
    }
    if (goesDown) {
        press(input, events);
    } else {
        release(input.action);
    }
    settle(events);
}

/// Lets one millisecond pass.
void Game::step(Events& events) {
    ++m_data.time;
    if (countsFrames()) {
        if (frame() > rules().frames->frameAt(time() - 1)) {
            Frame(*this, events).run();
        }
    } else if (phase() == Phase::Falling) {
        repeatShift(events);
        const int steps = m_data.gravity.tick();
        const int fallen = fall(steps);
        const bool wasStopped = steps > 0 && fallen == 0;
        if (wasStopped && rules().lockDelay.length == 0) {
            lockByItself(events);
        }
    } else if (time() == m_data.phaseEndsAt) {
        endDelay(events);
    }
    settle(events);
    if (time() == goal().time && !isOver()) {
        end(spec().hasDeadline() ? Ending::OutOfTime : Ending::TimeUp, events);
    }
    if ((flags().contested || rules().garbage.riseInterval > 0) && !isOver()) {
        addPressure(events);
    }
}

void Game::press(const Input& input, Events& events) {
    // Between two pieces, a key can only be held ready for the next one.
    if (!hasPiece() && !actsWhileHeld(input.action)) {
        return;
    }
    ++m_data.keys.presses;
    switch (input.action) {
    case Action::Left: pressDirection(Side::Left, input.change, events); break;
    case Action::Right: pressDirection(Side::Right, input.change, events); break;
    case Action::SoftDrop: m_data.gravity.startSoftDrop(); break;
    case Action::HardDrop: hardDrop(events); break;
    case Action::Hold: swapWithHold(events); break;
    default: rotatePiece(quartersOf(input.action), events);
    }
}

void Game::pressDirection(Side side, KeyChange change, Events& events) {
    const bool isCharged = change == KeyChange::Charged;
    ++m_data.keys.moves;
    m_data.autoShift.press(side, isCharged ? time() - handling().das : time());
    if (!hasPiece()) {
        return;
    }
    if (!isCharged) {
        const bool shifted = shift(side, events);
        if (!shifted && handling().retriesShift) {
            m_data.autoShift.blockedTap = side;
        }
    }
    // If the key is charged, or the DAS is 0, a repeat is due already.
    repeatShift(events);
}

void Game::release(Action action) {
    switch (action) {
    case Action::Left: m_data.autoShift.release(Side::Left); break;
    case Action::Right: m_data.autoShift.release(Side::Right); break;
    case Action::SoftDrop: m_data.gravity.endSoftDrop(); break;
    default: break;
    }
}

/// Returns whether the piece moved.
bool Game::shift(Side side, Events& events) {
    const Piece shifted = m_data.piece.moved({side == Side::Left ? -1 : 1, 0});
    if (!well().fits(shifted)) {
        return false;
    }
    m_data.piece = shifted;
    m_data.spin = Spin::None;
    m_data.lockTimer.noteMove(time(), shifted.lowestRow());
    m_data.autoShift.blockedTap.reset();
    events.emplace_back(Shifted{shifted});
    if (handling().priority == Priority::Drop && dropsInstantly()) {
        fall(wellRows);
    }
    return true;
}

/// Makes the auto shift that is due, if one is. Returns whether the piece moved.
bool Game::repeatShift(Events& events) {
    const std::optional<AutoShift::Repeat> repeat = m_data.autoShift.dueAt(time(), handling());
    if (!repeat) {
        return false;
    }
    bool hasMoved = false;
    do {
        // Only the resets count here: a shift in the very millisecond that the delay runs out
        // still saves the piece.
        const bool mustLock = m_data.lockTimer.isOutOfResets(rules().lockDelay) && isResting();
        if (mustLock) {
            break;
        }
        const bool shifted = shift(repeat->side, events);
        if (!shifted) {
            break;
        }
        hasMoved = true;
    } while (repeat->toObstacle);
    return hasMoved;
}

void Game::rotatePiece(int quarters, Events& events) {
    ++m_data.keys.moves;
    if (const std::optional<Rotation> rotation = rotate(well(), m_data.piece, quarters, rules())) {
        m_data.piece = rotation->piece;
        m_data.spin = rotation->spin;
        m_data.lockTimer.noteMove(time(), rotation->piece.lowestRow());
        m_data.autoShift.cut(time(), handling());
        events.emplace_back(Rotated{rotation->piece});
        if (const std::optional<Side> side = m_data.autoShift.blockedTap) {
            shift(*side, events);
        }
    }
}

/// Lets the keys that are down act on a piece that has just spawned. A hold comes first, and the
/// piece that it brings is then the one to rotate.
void Game::applyInitialActions(Events& events) {

    if (handling().ihs && isPressed(Action::Hold) && canHold()) {
        ++m_data.keys.presses;
        swapWithHold(events);
        return;
    }
    int quarters = 0;
    for (const Action action : {Action::Clockwise, Action::Anticlockwise, Action::HalfTurn}) {
        if (isPressed(action)) {
            quarters = (quarters + quartersOf(action)) % facingCount;
        }
    }
    if (handling().irs && quarters != 0) {
        ++m_data.keys.presses;
        rotatePiece(quarters, events);
    }
}

/// Returns how many of the rows were free.
int Game::fall(int rows) {
    int fallen = 0;
    for (; fallen < rows && !isResting(); ++fallen) {
        m_data.piece = m_data.piece.moved(oneDown);
        m_data.spin = Spin::None;
        m_data.lockTimer.noteFall(time(), m_data.piece.lowestRow());
        if (m_data.gravity.isSoftDropping()) {
            m_data.keys.softDropped = true;
            m_data.score += rules().scoring.perSoftRow;
        }
    }
    return fallen;
}

void Game::hardDrop(Events& events) {
    if (time() < m_data.hardDropAllowedAt) {
        return;
    }
    m_data.hardDropAllowedAt = time() + handling().dropGuard;
    const Piece landed = well().landing(m_data.piece);
    const int rows = m_data.piece.box.y - landed.box.y;
    lock({.piece = landed, .hardDropped = true, .rowsDropped = rows}, events);
}

/// Does all that takes no time: a shift with an ARR of 0, an instant soft drop and a lock that is
/// due. Each of these can make another possible, so it goes on until nothing moves.
void Game::settle(Events& events) {
    while (hasPiece() && !countsFrames()) {
        if (m_data.lockTimer.hasRunOut(time(), rules().lockDelay) && isResting()) {
            lockByItself(events);
            continue;
        }
        const bool shifted = handling().arr == 0 && repeatShift(events);
        const int rowsAtOnce = handling().priority == Priority::Shift ? 1 : wellRows;
        const bool fell = dropsInstantly() && fall(rowsAtOnce) > 0;
        if (!shifted && !fell) {
            return;
        }
    }
}

} // namespace rules
