#pragma once

#include "rules/input.hpp"

#include <array>
#include <cstdint>

namespace rules {

using Points = std::int64_t;

struct Level {
    Points beginsAt;
    Time fallInterval;

    bool operator==(const Level&) const = default;
};

/// A rule set, as plain data.
struct Rules {
    int width;
    /// The row of a new piece's lowest cells.
    int spawnRow;
    /// Any other action does nothing.
    ActionSet actions;
    /// Level 1 first.
    std::array<Level, 4> levels;
    Time softDropInterval;
    Points pointsPerPiece;
    /// Both by the number of rows that a lock clears.
    std::array<Points, 5> clearPoints;
    std::array<int, 5> attack;

    [[nodiscard]] constexpr int levelCount() const { return static_cast<int>(levels.size()); }
    /// Levels count from 1, as on screen.
    [[nodiscard]] constexpr const Level& level(int number) const { return levels[number - 1]; }

    bool operator==(const Rules&) const = default;
};

inline constexpr Rules classicRules{
    .width = 9,
    .spawnRow = 18,
    .actions = ActionSet(Action::Left, Action::Right, Action::SoftDrop, Action::HardDrop,
                         Action::Clockwise),
    .levels = {{{0, 1000}, {10'000, 500}, {20'000, 300}, {30'000, 100}}},
    .softDropInterval = 25,
    .pointsPerPiece = 15,
    .clearPoints = {0, 150, 600, 1350, 2400},
    .attack = {0, 0, 1, 2, 4},
};

} // namespace rules
