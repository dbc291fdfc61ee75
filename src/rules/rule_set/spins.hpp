#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

/// Which rotations count as spins.
namespace rules {

/// The corners of a T's box go clockwise, so corners f and f + 1 are beside the point of a T with
/// facing f.
inline constexpr std::array<Cell, 4> cornersOfT{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};

/// A quarter turn that needs its fifth kick is a full spin, whichever corners are filled. Where
/// every piece can spin, only a T that was lying flat earns that.
constexpr bool makesFullSpin(SpinRule rule, Facing from, int quarters, int test) {
    const bool wasFlat = from == Facing::North || from == Facing::South;
    return quarters != halfTurn && test == 4 && (wasFlat || rule != SpinRule::AllMini);
}

/// This and the next take any kind of well that has `isFree` and `fits`.
template <typename AnyWell>
Spin spinByCorners(const AnyWell& well, const Piece& piece, bool tookFullKick) {
    const auto filled = [&](int quartersFromPoint) {
        const Cell corner = cornersOfT[static_cast<int>(piece.rotated(quartersFromPoint).facing)];
        return well.isFree(piece.box + corner) ? 0 : 1;
    };
    const int front = filled(0) + filled(1);
    const int back = filled(2) + filled(3);
    if (front + back < 3) {
        return Spin::None;
    }
    return front == 2 || tookFullKick ? Spin::Full : Spin::Mini;
}

template <typename AnyWell>
bool isImmobile(const AnyWell& well, const Piece& piece) {
    constexpr std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    return std::ranges::none_of(steps, [&](Cell step) { return well.fits(piece.moved(step)); });
}

/// The spin of a piece that has just rotated to where it is.
inline Spin spinOf(const RuleSet& rules, const Well& well, const Piece& piece, bool tookFullKick) {
    const bool goesByCorners = rules.spins != SpinRule::None && piece.kind == PieceKind::T;
    const Spin spin = goesByCorners ? spinByCorners(well, piece, tookFullKick) : Spin::None;
    if (spin == Spin::None && rules.spins == SpinRule::AllMini && isImmobile(well, piece)) {
        return Spin::Mini;
    }
    return spin;
}

} // namespace rules
