#pragma once

#include "coach/standing.hpp"
#include "replay/rerun.hpp"

#include <span>
#include <string>

namespace coach {

/// What became of one piece.
struct Turn {
    rules::Locked lock;
    /// The game's time at the lock, and how long the piece was in play.
    rules::Time time = 0;
    rules::Time duration = 0;
    int finesseFaults = 0;
    /// So many rows of garbage came up after the lock.
    int rowsRisen = 0;
    Standing standing{};
    /// This counts every lock before it, including those that were undone.
    int serial = 0;

    /// Four rows and spins are the clears that keep back-to-back going.
    [[nodiscard]] bool isDifficultClear() const {
        return lock.cleared.count == 4 ||
               (lock.cleared.count > 0 && lock.spin != rules::Spin::None);
    }
};

/// Plays a replay from one lock to the next.
class LockWalk {
public:
    explicit LockWalk(replay::SharedReplay replay) : m_rerun(std::move(replay)), m_start(m_rerun) {}

    /// Plays a moment of the game, and returns the turn if a piece locked in it.
    std::optional<Turn> step();

    [[nodiscard]] const replay::Rerun& now() const { return m_rerun; }
    /// This is the game as the piece came into play that is falling or, for one step, has just
    /// locked.
    [[nodiscard]] const replay::Rerun& start() const { return m_start; }

private:
    replay::Rerun m_rerun;
    replay::Rerun m_start;
    bool m_startsAnew = false;
    int m_locks = 0;
};

/// The turns of a game, without those that were undone.
class TurnLog {
public:
    explicit TurnLog(replay::SharedReplay replay) : m_walk(std::move(replay)) {}

    void step();
    [[nodiscard]] bool isFinished() const { return m_walk.now().isAtEnd(); }
    /// The game is at the moment that the log has reached.
    [[nodiscard]] const rules::Game& game() const { return m_walk.now().game(); }
    [[nodiscard]] std::span<const Turn> turns() const;

private:
    LockWalk m_walk;
    /// Turns that were undone stay until they are replaced, since a redo may bring them back.
    std::vector<Turn> m_turns;
};

/// Writes a game with one piece on each page. The replay must have been verified. Throws
/// std::invalid_argument.
std::string fumenOfGame(const replay::SharedReplay& replay);

} // namespace coach
