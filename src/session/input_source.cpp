#include "session/input_source.hpp"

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

void KeySource::start(const GameInPlay& game) {
    if (m_handling) {
        game.make(*m_handling);
    }
    // A hold must come before a slide, or the slide would be spent on the piece that is put away.
    std::ranges::stable_sort(m_held, {}, rules::actsWhileHeld);
    for (const rules::Action action : m_held) {
        if (rules::actsWhileHeld(action)) {
            game.make(rules::KeyEvent{action, rules::KeyChange::Charged});
        } else if (actsOnFirstPiece(action, game.recorder.game())) {
            game.make(rules::KeyEvent{action, rules::KeyChange::Press});
        }
    }
}

void KeySource::follow(const GameInPlay& game, rules::Time time) {
    const rules::Time played = game.recorder.timeline().elapsed();
    if (time > played) {
        game.recorder.letPass(time - played, game.events);
    }
}

void KeySource::keyEvent(const GameInPlay& game, rules::KeyEvent key, bool isRunning) {
    const bool isRelease = key.change == rules::KeyChange::Release;
    std::erase(m_held, key.action);
    if (!isRelease) {
        m_held.push_back(key.action);
    }
    // A release always counts, since an undo can bring back a game that ended with the key down.
    if (isRunning || isRelease) {
        game.make(key);
    }
}

void KeySource::letGo(const GameInPlay& game) {
    using rules::Action;
    const auto release = [&game](Action action) {
        game.make(rules::KeyEvent{action, rules::KeyChange::Release});
    };
    m_held.clear();
    // The direction that is not in force goes first, or it would take over and shift the piece.
    const bool isLeftInForce = game.recorder.game().shiftingSide() == rules::Side::Left;
    release(isLeftInForce ? Action::Right : Action::Left);
    for (int action = 0; action < rules::actionCount; ++action) {
        release(static_cast<Action>(action));
    }
}

void BotSource::follow(const GameInPlay& game, rules::Time time) {
    const bot::Deadline deadline = bot::sliceFromNow();
    for (bool hasMore = true; hasMore;) {
        hasMore = m_pilot.step(game.recorder, time, game.events, deadline);
    }
}

} // namespace session
