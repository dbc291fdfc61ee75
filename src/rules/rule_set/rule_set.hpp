#pragma once

#include "rules/input.hpp"

#include <array>
#include <cstdint>

namespace rules {

using Points = std::int64_t;
using Microseconds = std::uint32_t;

inline constexpr int maxLevel = 20;
inline constexpr int maxPreviews = 5;

enum class Dealing : std::uint8_t { Uniform, Bags };
enum class Spin : std::uint8_t { None, Mini, Full };

/// By the number of rows that a lock clears.
template <typename Value>
using ByRows = std::array<Value, 5>;
template <typename Value>
using BySpinAndRows = std::array<ByRows<Value>, 3>;

struct Levels {
    int count;
    /// The time a row, level 1 first.
    std::array<Microseconds, maxLevel> gravity;
    /// One of these is 0. Points lift the level to a floor; lines add to the starting level.
    Points pointsEach = 0;
    int linesEach = 0;
};

/// Without one, a piece locks at the step of gravity that finds it resting.
struct LockDelay {
    Time length = 0;
    /// How many shifts and turns may restart it before the piece gets lower.
    int restarts = 0;
};

struct Scoring {
    BySpinAndRows<Points> clears;
    BySpinAndRows<int> attack;
    Points perPiece = 0;
    Points perSoftRow = 0;
    Points perHardRow = 0;
    bool timesLevel = false;
    /// Whether spins, back-to-back, combos and perfect clears count.
    bool hasBonuses = false;
};

/// A rule set, as plain data.
struct RuleSet {
    int width;
    /// The row of a new piece's lowest cells.
    int spawnRow;
    /// A new piece goes one row down at once, if it can.
    bool fallsOnSpawn = false;
    /// Any other action does nothing.
    ActionSet actions;
    Dealing dealing;
    int previews;
    bool kicks = false;
    Levels levels;
    LockDelay lockDelay{};
    /// If not 0, the player's handling has no say: a soft drop takes this long a row, and ends at
    /// the lock.
    Time fixedSoftDrop = 0;
    Scoring scoring;
};

inline constexpr RuleSet classicRules{
    .width = 9,
    .spawnRow = 18,
    .actions = ActionSet(Action::Left, Action::Right, Action::SoftDrop, Action::HardDrop,
                         Action::Clockwise),
    .dealing = Dealing::Uniform,
    .previews = 1,
    .levels = {.count = 4, .gravity = {1'000'000, 500'000, 300'000, 100'000}, .pointsEach = 10'000},
    .fixedSoftDrop = 25,
    .scoring = {.clears = {{{0, 150, 600, 1350, 2400}}},
                .attack = {{{0, 0, 1, 2, 4}}},
                .perPiece = 15},
};

inline constexpr RuleSet modernRules{
    .width = 10,
    .spawnRow = 20,
    .fallsOnSpawn = true,
    .actions = ActionSet(Action::Left, Action::Right, Action::SoftDrop, Action::HardDrop,
                         Action::Clockwise, Action::Anticlockwise, Action::HalfTurn, Action::Hold),
    .dealing = Dealing::Bags,
    .previews = maxPreviews,
    .kicks = true,
    .levels = {.count = maxLevel,
               .gravity = {1'000'000, 793'000, 617'796, 472'729, 355'197, 262'004, 189'677,
                           134'735,   93'882,  64'152,  42'976,  28'218,  18'153,  11'439,
                           7059,      4264,    2520,    1457,    824,     455},
               .linesEach = 10},
    .lockDelay = {.length = 500, .restarts = 15},
    .scoring = {.clears = {{{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}}},
                .attack = {{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}}},
                .perSoftRow = 1,
                .perHardRow = 2,
                .timesLevel = true,
                .hasBonuses = true},
};

} // namespace rules
