#pragma once

#include "bot/moves/steering.hpp"
#include "rules/rule_set/rotation.hpp"

namespace bot {

/// A copy of a game on which keys are tried for one piece, and noted. The game is deterministic, so
/// the same inputs then do the same in the real one.
class Rehearsal {
public:
    explicit Rehearsal(const rules::Game& game)
        : m_game(game), m_piecesBefore(game.piecesLocked()) {}

    [[nodiscard]] const rules::Game& game() const { return m_game; }
    [[nodiscard]] bool isFalling() const {
        return m_game.piecesLocked() == m_piecesBefore && m_game.piece();
    }
    /// After an early lock this is no longer the piece that is steered.
    [[nodiscard]] const rules::Piece& piece() const { return m_game.lastPiece(); }

    void press(rules::Action action) { send(action, rules::KeyChange::Press); }
    void release(rules::Action action) { send(action, rules::KeyChange::Release); }

    /// It does nothing once the piece has locked.
    void tap(rules::Action action) {
        if (isFalling()) {
            press(action);
            release(action);
        }
    }

    /// The wait ends early if the piece locks.
    void wait(rules::Time span) {
        while (span > 0 && isFalling()) {
            span -= m_game.advanceToEvent(span, m_events);
        }
    }

    void waitUntil(rules::Time time) { wait(time - std::min(time, m_game.time())); }

    /// Holds the soft drop until the piece's box is down to `row`, or the piece rests.
    void softDropTo(int row) {
        if (!isFalling()) {
            return;
        }
        press(rules::Action::SoftDrop);
        while (isFalling() && piece().box.y > row && m_game.canFall()) {
            wait(1);
        }
        release(rules::Action::SoftDrop);
    }

    /// Holds a direction until the piece is against a wall or the stack.
    void slide(rules::Action direction) {
        if (!isFalling()) {
            return;
        }
        press(direction);
        while (isFalling() && m_game.well().fits(piece().moved(stepOf(direction)))) {
            wait(1);
        }
        release(direction);
    }

    /// Locks the piece by the quickest way that the rules have.
    void drop() {
        constexpr rules::Time longestDrop = 20'000;
        if (m_game.rules().actions.contains(rules::Action::HardDrop)) {
            tap(rules::Action::HardDrop);
            wait(m_game.countsFrames() ? m_game.timeAfterFrames(1) - m_game.time() : 0);
        } else if (isFalling()) {
            press(rules::Action::SoftDrop);
            wait(longestDrop);
            release(rules::Action::SoftDrop);
        }
    }

    /// The result is empty unless exactly one piece has locked.
    [[nodiscard]] std::optional<Placement> placement() const {
        if (m_game.piecesLocked() != m_piecesBefore + 1) {
            return std::nullopt;
        }
        return Placement{m_game.lastLock()->piece, m_game.lastLock()->spin};
    }

    [[nodiscard]] Steering steering() const { return {m_inputs, m_game.time()}; }

private:
    void send(rules::Action action, rules::KeyChange change) {
        m_inputs.push_back({m_game.time(), action, change});
        m_game.apply(m_inputs.back(), m_events);
    }

    rules::Game m_game;
    int m_piecesBefore;
    rules::Events m_events;
    std::deque<rules::Input> m_inputs;
};

} // namespace bot
