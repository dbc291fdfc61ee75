#include "session/sources/key_source.hpp"

#include "rules/rule_set/rotation.hpp"

#include <algorithm>

namespace session {
namespace {

/// The first piece is there before the countdown, so the rules cannot apply IRS or IHS to it.
bool actsOnFirstPiece(rules::Action action, const rules::Game& game) {
    if (game.time() > 0) {
        return false;
    }
    if (action == rules::Action::Hold) {
        return game.handling().ihs;
    }
    return rules::quartersOf(action) > 0 && game.handling().irs;
}

} // namespace

void KeySource::start(const SeatInPlay& seat) {
    if (m_handling) {
        seat.player().make(*m_handling, seat.events);
    }
    // A hold must come before a slide, or the slide would be spent on the piece that is put away.
    std::ranges::stable_sort(m_held, {}, rules::actsWhileHeld);
    for (const rules::Action action : m_held) {
        if (rules::actsWhileHeld(action)) {
            seat.player().make(rules::KeyEvent{action, rules::KeyChange::Charged}, seat.events);
        } else if (actsOnFirstPiece(action, seat.player().game())) {
            seat.player().make(rules::KeyEvent{action, rules::KeyChange::Press}, seat.events);
        }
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
    if (!isRelease) {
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
