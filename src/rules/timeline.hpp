#pragma once

#include "rules/finesse.hpp"
#include "rules/game.hpp"
#include "rules/tally.hpp"

#include <deque>

namespace rules {

struct Coaching {
    /// The turns that the player has keys for, which decides what counts as a finesse fault.
    ActionSet turns{Action::Clockwise, Action::Anticlockwise, Action::HalfTurn};
    /// In a forgiving mode, a piece with a fault is taken back.
    bool drill = false;
};

/// Where a piece that was taken back had gone, and the shortest way there.
struct Correction {
    Piece target;
    std::vector<FinesseKey> keys;
};

/// A game with its past: its totals, when each piece locked and, in a forgiving mode, a copy of
/// it after each lock and each hold, for undo and redo.
class Timeline {
public:
    explicit Timeline(const Setup& setup, Coaching coaching = {});

    /// Both act at the game's own time.
    void letPass(Time span, Events& events);
    void strike(Action action, Stroke stroke, Events& events);
    /// Both let go of every key, and do nothing unless the mode is forgiving.
    void undo(Events& events);
    void redo(Events& events);

    [[nodiscard]] const Game& game() const { return m_now.game; }
    [[nodiscard]] const Tally& tally() const { return m_now.tally; }
    [[nodiscard]] std::span<const Time> lockTimes() const;
    /// Until a piece locks without a fault.
    [[nodiscard]] const std::optional<Correction>& correction() const { return m_correction; }

private:
    struct Moment {
        Game game;
        Tally tally{};
    };

    /// Of the events from `first` on.
    void takeNote(Events& events, std::size_t first);
    void goTo(std::size_t index);

    Coaching m_coaching;
    Moment m_now;
    std::deque<Moment> m_moments;
    /// The moment that play went on from.
    std::size_t m_index = 0;
    /// Runs past the present after an undo.
    std::vector<Time> m_lockTimes;
    std::optional<Correction> m_correction;
};

} // namespace rules
