#include "session/sources/key_source.hpp"

namespace session {

void KeySource::start(const SeatInPlay& seat) {
    if (m_handling) {
        seat.player().make(*m_handling, seat.events);
    }
    for (const rules::Action action : m_held) {
        seat.player().make(rules::KeyEvent{action, rules::KeyChange::Charged}, seat.events);
    }
}

void KeySource::letGo(const SeatInPlay& seat) {
    using rules::Action;
    const auto release = [&seat](Action action) {
        seat.player().make(rules::KeyEvent{action, rules::KeyChange::Release}, seat.events);
    };
    m_held.clear();
    // The direction that is not in force goes first, or it would take over and shift the piece.
    const bool isLeftInForce = seat.player().game().shiftingSide() == rules::Side::Left;
    release(isLeftInForce ? Action::Right : Action::Left);
    for (int action = 0; action < rules::actionCount; ++action) {
        release(static_cast<Action>(action));
    }
}

void KeySource::keyEvent(const SeatInPlay& seat, rules::KeyEvent key, bool isRunning) {
    const bool isRelease = key.change == rules::KeyChange::Release;
    std::erase(m_held, key.action);
    if (!isRelease && rules::actsWhileHeld(key.action)) {
        m_held.push_back(key.action);
    }
    // A release always counts, since an undo can bring back a game that ended with the key down.
    if (isRunning || isRelease) {
        seat.player().make(key, seat.events);
    }
}

void KeySource::follow(const SeatInPlay& seat, rules::Time roundTime) {
    const rules::Time played = seat.player().timeline().elapsed();
    if (roundTime > played) {
        seat.player().letPass(roundTime - played, seat.events);
    }
}

} // namespace session
