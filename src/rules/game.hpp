#pragma once

#include "rules/events.hpp"
#include "rules/gravity.hpp"
#include "rules/handling.hpp"
#include "rules/mode.hpp"
#include "rules/random.hpp"

#include <optional>
#include <type_traits>

namespace rules {

/// Everything but the inputs that decides how a game goes.
struct Setup {
    Mode mode = Mode::Classic;
    std::uint64_t seed = 1;
    int startLevel = 1;
    Handling handling{};

    bool operator==(const Setup&) const = default;
};

enum class State : std::uint8_t { Playing, Lost };

/// One game, as one value: a copy is a complete snapshot. It has no clock of its own, and the
/// same setup and inputs always give the same game, however the time between them is cut up.
class Game {
public:
    /// At time 0, with the first piece in play.
    explicit Game(const Setup& setup);

    /// Lets time pass up to `time`. It stands still once the game is over.
    void advanceTo(Time time, Events& events);
    /// Advances to the input's time, then acts on it. An input from the past acts now.
    void apply(const Input& input, Events& events);

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const Rules& rules() const { return infoOf(m_setup.mode).rules; }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isOver() const { return m_state != State::Playing; }
    [[nodiscard]] Time time() const { return m_time; }
    [[nodiscard]] const Well& well() const { return m_well; }
    /// The falling piece or, in a lost game, the one that had no room.
    [[nodiscard]] const Piece& piece() const { return m_piece; }
    [[nodiscard]] PieceKind next() const { return m_next; }
    [[nodiscard]] bool isResting() const { return !m_well.fits(m_piece.moved(oneDown)); }
    /// The stack is within a piece's length of where pieces spawn.
    [[nodiscard]] bool isInDanger() const { return m_well.stackHeight() > rules().spawnRow - 4; }
    [[nodiscard]] FallProgress fallProgress() const { return m_gravity.progress(); }
    [[nodiscard]] bool isHeld(Action action) const { return m_held.contains(action); }
    /// Of two held directions, the one in force.
    [[nodiscard]] Side shiftingSide() const { return m_autoShift.newest(); }
    [[nodiscard]] Points score() const { return m_score; }
    [[nodiscard]] int level() const;
    [[nodiscard]] int lines() const { return m_lines; }
    [[nodiscard]] int piecesLocked() const { return m_piecesLocked; }
    [[nodiscard]] const std::optional<Locked>& lastLock() const { return m_lastLock; }

    // Edits set up a position. After each, the game is lost if and only if the piece has no room.

    /// A falling piece that the new stack covers spawns again.
    void replaceStack(const Well& well);
    void replacePiece(const Piece& piece);
    void respawnAs(PieceKind kind);
    void replaceNext(PieceKind kind) { m_next = kind; }

    bool operator==(const Game&) const = default;

private:
    void step(Events& events);
    void press(Action action, Events& events);
    void release(Action action);
    void startShifting(Side side, Events& events);
    bool shift(Side side, Events& events);
    void repeatShift(Events& events);
    void slideIfInstant(Events& events);
    void turn(Events& events);
    void hardDrop(Events& events);
    void lock(Locked lock, Events& events);
    [[nodiscard]] Gravity freshGravity() const;
    PieceKind deal();

    Setup m_setup;
    State m_state = State::Playing;
    Time m_time = 0;
    Points m_score = 0;
    int m_lines = 0;
    int m_piecesLocked = 0;
    std::optional<Locked> m_lastLock;

    Well m_well;
    Random m_random;
    Piece m_piece;
    PieceKind m_next = PieceKind::I;

    ActionSet m_held{};
    AutoShift m_autoShift;
    Gravity m_gravity;
    Time m_hardDropAllowedAt = 0;
};

static_assert(std::is_trivially_copyable_v<Game>, "a game owns nothing outside itself");

} // namespace rules
