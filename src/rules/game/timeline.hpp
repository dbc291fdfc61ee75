#pragma once

#include "rules/game/finesse.hpp"
#include "rules/game/game.hpp"
#include "rules/game/shared_stack.hpp"
#include "rules/game/tally.hpp"

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace rules {

/// How a player's finesse is judged.
struct Coaching {
    /// The rotations that the player has keys for, which decides what counts as a fault.
    ActionSet rotations{Action::Clockwise, Action::Anticlockwise, Action::HalfTurn};
    /// Whether a piece with a fault is taken back. It applies only where topping out is forgiven.
    bool drill = false;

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
/// An undo and a redo also release every key.
struct Undo {};
struct Redo {};
struct Resign {};
/// An opponent's attack, at the moment when it arrives.
struct Garbage {
    int rows;
};

/// All that can be done to a game. A Handling replaces the one in force. So does a Position, where
/// the spec allows that.
using Move = std::variant<KeyEvent, Undo, Redo, Resign, Handling, Position, Garbage, Report>;

/// A game with its past: its totals and, where there is undo, a snapshot
/// after each lock and each hold. Copying a timeline costs little more than copying a game.
class Timeline {
public:
    explicit Timeline(const GameSpec& spec, const Handling& handling = {}, Coaching coaching = {});

    void letPass(Time span, Events& events);
    /// Stops at the first event, and returns the time that has passed.
    Time letPassToEvent(Time span, Events& events);
    void make(const Move& move, Events& events);

    [[nodiscard]] const Game& game() const { return m_now.game; }
    /// All the time that has been played. Unlike the game's own, an undo does not turn it back.
    [[nodiscard]] Time elapsed() const { return m_elapsed; }
    /// The locks, holds and positions in that time. With undo, each of them takes memory.
    [[nodiscard]] int snapshotsMade() const { return m_snapshotsMade; }
    [[nodiscard]] bool hasUndo() const { return game().flags().allowsUndo; }
    [[nodiscard]] const Tally& tally() const { return m_now.tally; }
    /// The drill's advice stays until a piece locks without a fault.
    [[nodiscard]] const std::optional<Correction>& correction() const { return m_correction; }
    /// The position that was last set up, at the start or since, unless that has been undone.
    [[nodiscard]] std::optional<Position> lastPosition() const;

private:
    struct Snapshot {
        Game game;
        Tally tally{};

        std::shared_ptr<const Position> position{};
    };

    void apply(KeyEvent key, Events& events);
    void apply(Undo undo, Events& events);
    void apply(Redo redo, Events& events);
    void apply(Resign resign, Events& events);
    void apply(Garbage garbage, Events& events);
    void apply(const Handling& handling, Events& events);
    void apply(const Position& position, Events& events);
    void apply(const Report& report, Events& events);

    void noteEvents(Events& events, std::size_t first);
    void takeBack(const Locked& lock, int faults);
    void takeSnapshot();
    void travel(SharedStack<Snapshot>& from, SharedStack<Snapshot>& to, Events& events);
    void returnToMark();

    Coaching m_coaching;
    Snapshot m_now;
    /// The mark is the snapshot that play went on from. The others lie before and after it.
    Snapshot m_mark;
    SharedStack<Snapshot> m_past;
    SharedStack<Snapshot> m_future;
    Time m_elapsed = 0;
    int m_snapshotsMade = 0;
    std::optional<Correction> m_correction;
};

} // namespace rules
