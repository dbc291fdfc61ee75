#pragma once

#include <array>
#include <cstdint>

namespace bot {

/// What the bot counts. A line of play is worth its moves' terms plus its last field's.
enum class Term : std::uint8_t {
    Height,
    /// These two heights include the garbage that is on its way.
    RowsOver10,
    RowsOver15,
    RowTransitions,
    ColumnTransitions,
    /// Differences in height between neighbours, stepping over the lowest column.
    Bumps,
    BumpsSquared,
    /// A covered cell is a cavity if it is sealed in, and an overhang if it is open to one side.
    Cavities,
    Overhangs,
    RowsWithHoles,
    BlocksOverHoles,
    /// A one-wide gap counts 1 + 2 + … for its depth. The well is the lowest column.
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
    /// Rises of the skyline from the middle toward a wall, which a fast piece cannot get over.
    Climbs,
    ClimbsSquared,
    /// Rows of garbage that have risen or are on their way, which an attack in time would cancel.
    Garbage,
};
inline constexpr int termCount = static_cast<int>(Term::Garbage) + 1;

/// The weights are whole numbers, so that every machine makes the same choices.
struct Weights {
    std::array<int, termCount> values;

    constexpr int operator[](Term term) const { return values[static_cast<int>(term)]; }
};

/// These weights play for points and garbage, by quads and T-spins. They come from tools/tune.
inline constexpr Weights attacking{{-14, -78, -418, -187, -27,  -23,  -10, -521, -12,  -55,
                                    -66, -24, -68,  46,   -6,   -12,  15,  70,   1686, 158,
                                    206, 31,  36,   12,   -93,  -138, -89, 380,  22,   697,
                                    275, -53, 718,  110,  -863, 0,    0,   -300}};

/// These weights keep the stack low and clean, for staying alive, racing and digging.
inline constexpr Weights tidy{{-20,  -60, -200, -90, -190, 0,   0,   -130, -130, -240, -16, -60,
                               -100, 0,   0,    0,   0,    0,   0,   0,    0,    0,    0,   -60,
                               60,   130, 210,  330, 60,   130, 210, 60,   0,    0,    0}};

/// These weights stack for quads without caring for T-spins, as most people play for speed.
inline constexpr Weights stacking = [] {
    Weights weights = attacking;
    for (const Term term : {Term::Slot0, Term::Slot1, Term::Slot2, Term::Slot3, Term::HoldsT,
                            Term::WastedT, Term::Attack, Term::ComboAttack}) {
        weights.values[static_cast<int>(term)] = 0;
    }
    weights.values[static_cast<int>(Term::Overhangs)] = weights[Term::Cavities] / 2;
    return weights;
}();

/// These weights keep a combo going in a narrow well, by clearing one row with every piece.
inline constexpr Weights chaining = [] {
    Weights weights = tidy;
    for (const Term clear :
         {Term::Single, Term::Double, Term::SpinSingle, Term::SpinDouble, Term::Mini}) {
        weights.values[static_cast<int>(clear)] = 3000;
    }
    weights.values[static_cast<int>(Term::ComboAttack)] = 1000;
    return weights;
}();

/// These two build for quads on a stack that a fast piece can still cross. They come from
/// tools/tune.
inline constexpr Weights quadsInRetro{{-7,   -164, -540, -45, -392, -11,  -37, -410, -186, -105,
                                       -126, -22,  -107, 331, 860,  -36,  0,   0,    0,    0,
                                       0,    0,    0,    -23, -392, -270, -47, 4579, 0,    0,
                                       0,    0,    0,    0,   0,    -4,   3}};

inline constexpr Weights quadsInMaster{{-2,  -23, -56,  -98, -107, -10,  -26, -2128, -162, -163,
                                        -14, -82, -120, 608, 290,  -34,  0,   0,     0,    0,
                                        0,   0,   0,    -48, -145, -386, -9,  2657,  0,    0,
                                        0,   0,   0,    0,   0,    -28,  -10}};

} // namespace bot
