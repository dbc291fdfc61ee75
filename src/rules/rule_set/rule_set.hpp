#pragma once

#include "rules/input.hpp"
#include "rules/rule_set/randomiser.hpp"
#include "rules/rule_set/rotation_system.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rules {

using Points = std::int64_t;
using Microseconds = std::uint32_t;

inline constexpr int maxLevel = 20;
inline constexpr int maxPreviews = 5;

enum class Spin : std::uint8_t { None, Mini, Full };

enum class SpinRule : std::uint8_t {
    None,
    /// A T spins if its last move was a rotation, and three corners of its box are filled.
    TCorners,
    /// Besides that, any piece makes a mini spin if it rotates to where it cannot move.
    AllMini,
};

enum class AttackRule : std::uint8_t {
    /// A combo adds rows. A long match is hurried, with levels and with garbage.
    Added,
    /// A combo multiplies the rows, and the end of a long back-to-back chain releases a surge. In a
    /// long match, attacks and gravity grow.
    Multiplied,
};

enum class Visibility : std::uint8_t {
    Visible,
    /// The stack fades away after each clear, and the next clear shows it again.
    Fading,
    Invisible,
};

/// How garbage behaves.
struct GarbageRules {
    /// An attack waits this long before it can rise.
    Time delay = 500;
    /// For this many pieces, a player who has sent no more than is waiting cancels twice as much.
    int openerPieces = 0;
    /// Unless this is 0, garbage arrives by itself at this interval, and a row more with each
    /// minute.
    Time riseInterval = 0;
    /// So many in a hundred rows of an attack have their hole elsewhere than the row before.
    int messiness = 0;
    /// So many in a hundred of the rows that a player sends come back to them.
    int backfire = 0;

    bool operator==(const GarbageRules&) const = default;
};

/// A value for each number of rows that a lock can clear, from 0 to 4.
template <typename Value>
using ByRows = std::array<Value, 5>;
template <typename Value>
using BySpinAndRows = std::array<ByRows<Value>, 3>;

struct Levels {
    /// This is the highest level.
    int count;
    /// The time that a piece takes to fall one row, for level 1 first.
    std::array<Microseconds, maxLevel> gravity;
    /// Either points or lines raise the level, and the other of these two is 0. Points lift it to
    /// at least the level that they have earned, and lines add to the starting level.
    Points pointsEach = 0;
    int linesEach = 0;
    int first = 1;

    bool operator==(const Levels&) const = default;
};

/// The time between a lock and the next piece.
struct Delays {
    /// This comes first, and only if the lock cleared a row.
    Time clear = 0;
    /// Players also call this ARE.
    Time entry = 0;

    bool operator==(const Delays&) const = default;
};

/// How long a resting piece may still be moved. With a length of 0, it locks at the first step of
/// gravity that finds it resting.
struct LockDelay {
    Time length = 0;
    /// How many shifts and rotations may reset the delay before the piece gets lower.
    int resets = 15;

    bool operator==(const LockDelay&) const = default;
};

struct Scoring {
    BySpinAndRows<Points> clears;
    Points perPiece = 0;
    Points perSoftRow = 0;
    Points perHardRow = 0;
    bool timesLevel = false;
    /// Whether back-to-back, combos and perfect clears earn extra points and attack.
    bool hasBonuses = false;

    bool operator==(const Scoring&) const = default;
};

struct FrameRules;

/// How pieces come, move and score. Each part can be changed without the others.
struct RuleSet {
    /// The name of the preset that these rules began as.
    std::string_view name;
    int width;
    /// Whether a game begins with three blocks in a corner, as a combo in four columns needs.
    bool hasResidue = false;
    Visibility stack = Visibility::Visible;
    /// No cell of a new piece is below this row.
    int spawnRow;
    /// Whether a new piece goes one row down at once, if it can.
    bool fallsOnSpawn = false;
    /// An action that is not among these does nothing.
    ActionSet actions;
    const RotationSystem* rotation;
    const Randomiser* randomiser;
    int previews;
    SpinRule spins = SpinRule::None;
    /// This is null where keys act at once, and repeat by the player's handling.
    const FrameRules* frames = nullptr;
    Levels levels;
    /// If there is one, it replaces the levels' gravity. It is in hundredths of a row a frame.
    std::optional<int> fixedGravity{};
    Delays delays{};
    LockDelay lockDelay{};
    /// If this is not 0, it overrides the player's handling: a soft drop takes this long for a row,
    /// and ends at the lock.
    Time fixedSoftDrop = 0;
    Scoring scoring;
    /// The rows of garbage that a clear sends, before any bonus.
    BySpinAndRows<int> attack;
    AttackRule attackRule = AttackRule::Added;
    GarbageRules garbage{};
    /// Whether a piece that locks above the well loses. Where it does not, a piece that follows a
    /// clear also spawns higher if it must.
    bool locksOut = true;
    /// Whether players of these rules are shown their pace, their keys and their finesse.
    bool showsSkills = false;

    [[nodiscard]] constexpr bool hasHold() const { return actions.contains(Action::Hold); }

    bool operator==(const RuleSet&) const = default;
};

} // namespace rules
