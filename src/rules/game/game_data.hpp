#pragma once

#include "rules/frames/frame_rules.hpp"
#include "rules/game/events.hpp"
#include "rules/game/garbage_queue.hpp"
#include "rules/game/garbage_supply.hpp"
#include "rules/game/gravity.hpp"
#include "rules/game/handling.hpp"
#include "rules/game/lock_timer.hpp"
#include "rules/game/piece_queue.hpp"

#include <optional>
#include <type_traits>

namespace rules {

/// A game goes from Falling through those of the other two that its rules give any time to.
enum class Phase : std::uint8_t { Falling, Clearing, EntryDelay };

/// All that changes while a game is played. Only a Game changes it. It is open to reading because
/// replays hash its fields by name, so a new field here changes no stored hash.
struct GameData {
    Handling handling;
    Well well;
    GarbageSupply garbageSupply;
    PieceQueue queue;
    GarbageQueue garbageQueue{};
    std::optional<PieceKind> hold{};
    bool holdUsed = false;
    /// A stack was set up that reaches the spawn, so new pieces enter above it.
    bool hasTallSetup = false;
    bool isReported = false;

    std::optional<Ending> ending{};
    Time time = 0;
    Points score = 0;
    int lines = 0;
    /// The time of the last clear, from which a fading stack fades.
    Time clearedAt = 0;
    int piecesLocked = 0;
    std::optional<Locked> lastLock{};
    Streaks streaks{};
    /// The rows that have been sent in the opening, under rules that have one.
    int openerRowsSent = 0;

    Phase phase = Phase::Falling;
    /// This is 0 while a piece is falling.
    Time phaseEndsAt = 0;
    /// The falling piece or, while there is none, the last one that was in play.
    Piece piece{};
    /// What a lock would count as if the piece moved no further.
    Spin spin = Spin::None;
    KeyCount keys{};
    Gravity gravity{};
    LockTimer lockTimer{};

    ActionSet pressed{};
    AutoShift autoShift{};
    Time hardDropAllowedAt = 0;
    FrameState frames{};

    bool operator==(const GameData&) const = default;
};

static_assert(std::is_trivially_copyable_v<GameData>, "a copy must be a complete snapshot");

} // namespace rules
