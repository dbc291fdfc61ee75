#pragma once

#include <array>
#include <cstdint>

namespace bot {

/// What the bot counts. A line of play is worth its moves' terms plus its last field's.
enum class Term : std::uint8_t {
    Height,
    /// Counting the garbage that is on its way.
    RowsOver10,
    RowsOver15,
    RowTransitions,
    ColumnTransitions,
    /// Differences in height between neighbours, stepping over the lowest column.
    Bumps,
    BumpsSquared,
    /// Covered cells that are sealed in, and that are open to one side.
    Cavities,
    Overhangs,
    RowsWithHoles,
    BlocksOverHoles,
    /// 1 + 2 + … for the depth of each one-wide gap: the lowest column, and the others.
    WellDepth,
    GapDepth,
    /// Rows that are full but for the lowest column.
    ReadyRows,
    WellAtWall,
    WellBesideWall,
    /// A place to spin a T, by the rows that it would clear.
    Slot0,
    Slot1,
    Slot2,
    Slot3,
    BackToBack,
    HoldsT,
    HoldsI,

    LandingHeight,
    Single,
    Double,
    Triple,
    Quad,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    Mini,
    Attack,
    ComboAttack,
    WastedT,
};
inline constexpr int termCount = static_cast<int>(Term::WastedT) + 1;

/// Whole numbers, so that every machine makes the same choices.
struct Weights {
    std::array<int, termCount> values;

    constexpr int operator[](Term term) const { return values[static_cast<int>(term)]; }
};

/// For points and garbage: four-row clears and T-spins. From tools/tune.
inline constexpr Weights attacking{{-9, -67, -241, -80, -19, -8, -23, -379, -29, -32, -21, -21, -15, 9, -7, -4, 8, 102, 589, 290, 260, 17, 4, 2, -82, -136, -46, 243, 18, 392, 376, -101, 264, 99, -369}};

/// For staying alive, racing and digging: a low, clean stack.
inline constexpr Weights tidy{{-20,  -60, -200, -90, -190, 0,   0,   -130, -130, -240, -16, -60,
                               -100, 0,   0,    0,   0,    0,   0,   0,    0,    0,    0,   -60,
                               60,   130, 210,  330, 60,   130, 210, 60,   0,    0,    0}};

} // namespace bot
