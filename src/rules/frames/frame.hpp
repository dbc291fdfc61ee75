#pragma once

#include "rules/game/game.hpp"

namespace rules {

/// What a FrameRules may do to a game.
class Frame {
public:
    Frame(Game& game, Events& events) : m_game(game), m_events(events) {}

    /// Does the work of one frame, with the keys that a custom game may add to any rules.
    void run();

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] FrameState& state() const { return m_game.m_data.frames; }
    [[nodiscard]] KeyCount& keys() const { return m_game.m_data.keys; }

    [[nodiscard]] bool isNew(Action action) const { return state().newKeys.contains(action); }
    /// A key that was tapped since the last frame is down for this one.
    [[nodiscard]] bool isDown(Action action) const {
        return m_game.isPressed(action) || isNew(action);
    }

    /// Returns whether the piece moved.
    bool shift(Side side) { return m_game.shift(side, m_events); }
    /// A frame has one rotation at most.
    void rotateByNewKeys();
    /// Returns how many of the rows were free.
    int fall(int rows) { return m_game.fall(rows); }
    /// A piece that still overlaps the stack ends the game instead, in the next frame.
    void lock();
    void setScore(Points score) { m_game.m_data.score = score; }

    /// Returns a new piece as the rotation key that is down turns it, without kicks, if there is
    /// room.
    [[nodiscard]] Piece initiallyRotated(const Piece& piece) const;

private:
    Game& m_game;
    Events& m_events;
};

} // namespace rules
