#include "rules/game/game.hpp"
#include "rules/rule_set/rotation.hpp"

namespace rules {

void Game::advanceTo(Time time, Events& events) {
    while (m_time < time && !isOver()) {
        step(events);
    }
}

Time Game::advanceToEvent(Time span, Events& events) {
    const Time start = m_time;
    for (const std::size_t before = events.size();
         m_time - start < span && events.size() == before && !isOver();) {
        step(events);
    }
    return m_time - start;
}

bool Game::respondsTo(Action action, KeyChange change) const {
    return !isOver() && rules().actions.contains(action) &&
           (change != KeyChange::Release) != isPressed(action);
}

void Game::apply(const Input& input, Events& events) {
    advanceTo(input.time, events);
    if (!respondsTo(input.action, input.change)) {
        return;
    }
    const bool pressed = input.change != KeyChange::Release;
    m_pressed.set(input.action, pressed);
    if (pressed) {
        press(input, events);
    } else {
        release(input.action);
    }
    settle(events);
}

void Game::step(Events& events) {
    ++m_time;
    repeatShift(events);
    const int steps = m_gravity.tick();
    if (steps > 0 && fall(steps) == 0 && rules().lockDelay.length == 0) {
        lockByItself(events);
    }
    settle(events);
    if (m_time == goal().time && !isOver()) {
        end(Ending::TimeUp, events);
    }
    if (m_time % hurryInterval == 0 && !isOver()) {
        hurry(events);
    }
}

void Game::press(const Input& input, Events& events) {
    ++m_effort.presses;
    switch (input.action) {
    case Action::Left:
    case Action::Right: {
        const Side side = input.action == Action::Left ? Side::Left : Side::Right;
        ++m_effort.moves;
        if (input.change == KeyChange::Charged) {
            m_autoShift.press(side, m_time - m_setup.handling.das);
        } else {
            m_autoShift.press(side, m_time);
            shift(side, events);
        }
        repeatShift(events); // Charged, or with a DAS of 0, a repeat is due already.
        break;
    }
    case Action::SoftDrop: m_gravity.startSoftDrop(); break;
    case Action::HardDrop: hardDrop(events); break;
    case Action::Hold: swapWithHold(events); break;
    default: ++m_effort.moves; turn(quartersOf(input.action), events);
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

bool Game::shift(Side side, Events& events) {
    const Piece shifted = m_piece.moved({side == Side::Left ? -1 : 1, 0});
    if (!m_well.fits(shifted)) {
        return false;
    }
    m_piece = shifted;
    m_spin = Spin::None;
    m_lockTimer.steered(m_time, m_piece.lowestRow());
    events.emplace_back(Shifted{m_piece});
    return true;
}

/// Returns whether the piece moved.
bool Game::repeatShift(Events& events) {
    const std::optional<AutoShift::Repeat> repeat = m_autoShift.dueAt(m_time, m_setup.handling);
    // A shift in the very millisecond that the delay runs out still saves the piece.
    const auto mayGoOn = [this] {
        return !m_lockTimer.isOutOfRestarts(rules().lockDelay) || !isResting();
    };
    if (!repeat || !mayGoOn() || !shift(repeat->side, events)) {
        return false;
    }
    while (repeat->toObstacle && mayGoOn() && shift(repeat->side, events)) {
    }
    return true;
}

void Game::turn(int quarters, Events& events) {
    if (const std::optional<Rotation> turn = rotate(m_well, m_piece, quarters, rules())) {
        m_piece = turn->piece;
        m_spin = turn->spin;
        m_lockTimer.steered(m_time, m_piece.lowestRow());
        events.emplace_back(Rotated{m_piece});
    }
}

/// Returns how many of the rows were free.
int Game::fall(int rows) {
    int fallen = 0;
    for (; fallen < rows && !isResting(); ++fallen) {
        m_piece = m_piece.moved(oneDown);
        m_spin = Spin::None;
        m_lockTimer.fell(m_time, m_piece.lowestRow());
        if (m_gravity.isSoftDropping()) {
            m_effort.softDropped = true;
            m_score += rules().scoring.perSoftRow;
        }
    }
    return fallen;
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

/// Does all that takes no time: an instant slide, an instant soft drop and a lock that is due.
void Game::settle(Events& events) {
    while (!isOver()) {
        if (m_lockTimer.hasRunOut(m_time, rules().lockDelay) && isResting()) {
            lockByItself(events);
            continue;
        }
        const bool slid = m_setup.handling.arr == 0 && repeatShift(events);
        const bool fell =
            m_gravity.isSoftDropping() && softDropInterval() == 0 && fall(wellRows) > 0;
        if (!slid && !fell) {
            return;
        }
    }
}

} // namespace rules
