#pragma once

#include "rules/board/position.hpp"
#include "rules/game/garbage_queue.hpp"
#include "rules/game/garbage_supply.hpp"
#include "rules/game/gravity.hpp"
#include "rules/game/handling.hpp"
#include "rules/game/lock_timer.hpp"
#include "rules/game/mode.hpp"
#include "rules/game/piece_queue.hpp"
#include "rules/rule_set/judge.hpp"

#include <optional>
#include <span>
#include <tuple>
#include <type_traits>

namespace rules {

inline constexpr int mostHandicap = 10;
/// From here on a contested game speeds up, and gets ever more garbage, at each interval.
inline constexpr Time hurryTime = 180'000;
inline constexpr Time hurryInterval = 10'000;

/// Everything but the inputs that decides how a game goes.
struct Setup {
    Mode mode = Mode::Classic;
    std::uint64_t seed = 1;
    /// 0 is level 1 without gravity.
    int startLevel = 1;
    /// The mode's goal does not apply.
    bool endless = false;
    /// Rows of garbage to start on, in a match.
    std::uint8_t handicap = 0;
    Handling handling{};

    [[nodiscard]] auto fields() const {
        return std::tie(mode, seed, startLevel, endless, handicap, handling);
    }
    bool operator==(const Setup&) const = default;
};

/// Whether a player can choose this level and variant in this mode.
bool isOffered(const Setup& setup);

enum class State : std::uint8_t { Playing, Won, Lost };

/// One game, as one value: a copy is a complete snapshot. It has no clock of its own, and the
/// same setup and inputs always give the same game, however the time between them is cut up.
class Game {
public:
    /// At time 0, with the first piece in play.
    explicit Game(const Setup& setup);

    /// Lets time pass up to `time`. It stands still once the game is over.
    void advanceTo(Time time, Events& events);
    /// For at most `span`, and no further than the first event. Returns the time that passed.
    Time advanceToEvent(Time span, Events& events);
    /// Advances to the input's time, then acts on it. An input from the past acts now.
    void apply(const Input& input, Events& events);
    /// False for a stroke that would do nothing at all.
    [[nodiscard]] bool respondsTo(Action action, KeyChange change) const;
    void resign(Events& events);
    /// Only a contested game takes it.
    void receiveGarbage(int rows, Events& events);
    void setHandling(const Handling& handling);

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const ModeInfo& mode() const { return infoOf(m_setup.mode); }
    [[nodiscard]] const RuleSet& rules() const { return mode().rules; }
    [[nodiscard]] Goal goal() const { return m_setup.endless ? Goal{} : mode().goal; }
    [[nodiscard]] std::optional<Ending> ending() const { return m_ending; }
    [[nodiscard]] State state() const;
    [[nodiscard]] bool isOver() const { return m_ending.has_value(); }
    [[nodiscard]] Time time() const { return m_time; }

    [[nodiscard]] const Well& well() const { return m_well; }
    /// The falling piece; in a game that is over, the last one that came into play.
    [[nodiscard]] const Piece& piece() const { return m_piece; }
    /// As many as the rules show.
    [[nodiscard]] std::span<const PieceKind> previews() const;
    [[nodiscard]] std::optional<PieceKind> hold() const { return m_hold; }
    [[nodiscard]] bool hasUsedHold() const { return m_holdUsed; }
    [[nodiscard]] bool isResting() const { return !m_well.fits(m_piece.moved(oneDown)); }
    /// The stack is within a piece's length of where pieces spawn.
    [[nodiscard]] bool isInDanger() const { return m_well.stackHeight() > rules().spawnRow - 4; }
    [[nodiscard]] FallProgress fallProgress() const { return m_gravity.progress(); }
    [[nodiscard]] Time softDropInterval() const;
    [[nodiscard]] bool isPressed(Action action) const { return m_pressed.contains(action); }
    /// Of two held directions, the one in force.
    [[nodiscard]] Side shiftingSide() const { return m_autoShift.newest(); }

    [[nodiscard]] Points score() const { return m_score; }
    [[nodiscard]] int level() const;
    [[nodiscard]] int lines() const { return m_lines; }
    [[nodiscard]] const Scorer& scorer() const { return m_scorer; }
    [[nodiscard]] const GarbageQueue& garbageQueue() const { return m_garbageQueue; }
    [[nodiscard]] int garbageLeft() const { return m_garbageSupply.rowsLeft(); }
    [[nodiscard]] int piecesLocked() const { return m_piecesLocked; }
    [[nodiscard]] int piecesDealt() const { return m_queue.dealt(); }
    [[nodiscard]] const std::optional<Locked>& lastLock() const { return m_lastLock; }

    // Edits set up a position. One that makes room for a blocked piece revives the game.

    /// A falling piece that the new stack covers spawns again.
    void replaceStack(const Well& well);
    void replacePiece(const Piece& piece);
    void respawnAs(PieceKind kind);
    /// `place` is below maxPreviews, even if the rules show fewer.
    void replaceNext(int place, PieceKind kind) { m_queue.replace(place, kind); }
    /// Full rows are left out.
    void replaceAll(const Position& position);
    [[nodiscard]] Position position() const;
    /// As if no key had ever been down.
    [[nodiscard]] Game withKeysUp() const;
    /// Forgets every key, and starts the falling piece again.
    void letGoAndRespawn();

    /// Of all that decides how the game goes on.
    [[nodiscard]] std::uint32_t fingerprint() const;
    bool operator==(const Game&) const = default;

private:
    // The falling piece, in game_moves.cpp.
    void step(Events& events);
    void press(const Input& input, Events& events);
    void release(Action action);
    bool shift(Side side, Events& events);
    bool repeatShift(Events& events);
    void turn(int quarters, Events& events);
    int fall(int rows);
    void hardDrop(Events& events);
    void settle(Events& events);

    // From one piece to the next, in game.cpp.
    void swapWithHold(Events& events);
    void lockByItself(Events& events);
    void lock(Locked lock, Events& events);
    [[nodiscard]] std::optional<Ending> endingAfter(const Locked& lock, Events& events);
    [[nodiscard]] int hurrySteps() const;
    void hurry(Events& events);
    void spawn(PieceKind kind, Events& events);
    void bringIntoPlay(const Piece& piece);
    void end(Ending ending, Events& events);

    Setup m_setup;
    std::optional<Ending> m_ending;
    Time m_time = 0;
    Points m_score = 0;
    int m_lines = 0;
    int m_piecesLocked = 0;
    std::optional<Locked> m_lastLock;
    Scorer m_scorer;

    Well m_well;
    GarbageSupply m_garbageSupply;
    GarbageQueue m_garbageQueue;
    PieceQueue m_queue;
    std::optional<PieceKind> m_hold;
    bool m_holdUsed = false;

    Piece m_piece;
    Spin m_spin = Spin::None;
    Effort m_effort;
    Gravity m_gravity{0, 0};
    LockTimer m_lockTimer;

    ActionSet m_pressed{};
    AutoShift m_autoShift;
    Time m_hardDropAllowedAt = 0;
};

static_assert(std::is_trivially_copyable_v<Game>, "a game owns nothing outside itself");

} // namespace rules
