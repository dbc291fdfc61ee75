#pragma once

#include "rules/game/finesse.hpp"
#include "rules/game/game.hpp"
#include "rules/game/shared_stack.hpp"
#include "rules/game/tally.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace rules {

struct Coaching {
    /// The turns that the player has keys for, which decides what counts as a finesse fault.
    ActionSet turns{Action::Clockwise, Action::Anticlockwise, Action::HalfTurn};
    /// In a forgiving mode, a piece with a fault is taken back.
    bool drill = false;
    /// Also in a mode that is not forgiving.
    bool undo = false;

    bool operator==(const Coaching&) const = default;
};

/// Where a piece that was taken back had gone, and the shortest way there.
struct Correction {
    Piece target;
    std::vector<FinesseKey> keys;
};

struct KeyEvent {
    Action action;
    KeyChange change;
};
/// Both let go of every key.
struct Undo {};
struct Redo {};
struct Resign {};
/// An opponent's attack, at the moment when it arrives.
struct Garbage {
    int rows;
};

/// All that a player can do to a game. A Handling replaces the one in force, and so does a
/// Position, but only in a forgiving mode.
using Move = std::variant<KeyEvent, Undo, Redo, Resign, Handling, Position, Garbage>;

/// A game with its past: its totals, when each piece locked and, where there is undo, a copy of
/// it after each lock and each hold. Copying a timeline costs little more than copying a game.
class Timeline {
public:
    explicit Timeline(const Setup& setup, Coaching coaching = {});

    void letPass(Time span, Events& events);
    /// Stops at the first event, and returns the time that has passed.
    Time letPassToEvent(Time span, Events& events);
    void make(const Move& move, Events& events);

    [[nodiscard]] const Game& game() const { return m_now.game; }
    /// All the time that has been played. Unlike the game's own, an undo does not turn it back.
    [[nodiscard]] Time elapsed() const { return m_elapsed; }
    /// The locks and holds in that time.
    [[nodiscard]] int snapshotsMade() const { return m_snapshotsMade; }
    [[nodiscard]] bool hasUndo() const { return m_coaching.undo || game().mode().forgiving; }
    [[nodiscard]] const Tally& tally() const { return m_now.tally; }
    /// The latest is on top.
    [[nodiscard]] const SharedStack<Time>& lockTimes() const { return m_now.lockTimes; }
    /// Until a piece locks without a fault.
    [[nodiscard]] const std::optional<Correction>& correction() const { return m_correction; }

private:
    struct Moment {
        Game game;
        Tally tally{};
        SharedStack<Time> lockTimes{};
    };

    void obey(KeyEvent strike, Events& events);
    void obey(Undo undo, Events& events);
    void obey(Redo redo, Events& events);
    void obey(Resign resign, Events& events);
    void obey(Garbage garbage, Events& events);
    void obey(const Handling& handling, Events& events);
    void obey(const Position& position, Events& events);
    /// Of the events from `first` on.
    void takeNote(Events& events, std::size_t first);
    void travel(SharedStack<Moment>& from, SharedStack<Moment>& to, Events& events);
    void returnToMark();

    Coaching m_coaching;
    Moment m_now;
    /// The moment that play went on from, and those before and after it.
    Moment m_mark;
    SharedStack<Moment> m_past;
    SharedStack<Moment> m_future;
    Time m_elapsed = 0;
    int m_snapshotsMade = 0;
    std::optional<Correction> m_correction;
};

} // namespace rules
