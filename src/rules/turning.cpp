#include "rules/turning.hpp"

#include <span>

namespace rules {
namespace {

/// By the facing that the turn starts from.
template <std::size_t Tests>
using KickTable = std::array<std::array<Cell, Tests>, 4>;

// An anticlockwise turn uses the tests of the clockwise turn that it undoes, reversed in direction.
// clang-format off
constexpr KickTable<5> clockwiseKicks{{
    {{{0, 0}, {-1, 0}, {-1,  1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, { 1, 0}, { 1, -1}, {0,  2}, { 1,  2}}},
    {{{0, 0}, { 1, 0}, { 1,  1}, {0, -2}, { 1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0,  2}, {-1,  2}}},
}};
constexpr KickTable<5> clockwiseKicksOfI{{
    {{{0, 0}, {-2, 0}, { 1, 0}, {-2, -1}, { 1,  2}}},
    {{{0, 0}, {-1, 0}, { 2, 0}, {-1,  2}, { 2, -1}}},
    {{{0, 0}, { 2, 0}, {-1, 0}, { 2,  1}, {-1, -2}}},
    {{{0, 0}, { 1, 0}, {-2, 0}, { 1, -2}, {-2,  1}}},
}};
constexpr KickTable<6> halfTurnKicks{{
    {{{0, 0}, { 0,  1}, { 1,  1}, {-1,  1}, { 1, 0}, {-1, 0}}},
    {{{0, 0}, { 1,  0}, { 1,  2}, { 1,  1}, { 0, 2}, { 0, 1}}},
    {{{0, 0}, { 0, -1}, {-1, -1}, { 1, -1}, {-1, 0}, { 1, 0}}},
    {{{0, 0}, {-1,  0}, {-1,  2}, {-1,  1}, { 0, 2}, { 0, 1}}},
}};
// clang-format on

constexpr int halfTurn = 2;
constexpr int anticlockwise = 3;
/// A quarter turn that needs this test is a full spin, whatever the corners say.
constexpr int lastTest = 4;

std::span<const Cell> kicksOf(const Piece& piece, int quarters) {
    const bool isI = piece.kind == PieceKind::I;
    if (quarters == halfTurn) {
        const std::span<const Cell> kicks = halfTurnKicks[static_cast<int>(piece.facing)];
        return isI ? kicks.first(2) : kicks;
    }
    const Facing from = quarters == anticlockwise ? piece.turned(quarters).facing : piece.facing;
    return (isI ? clockwiseKicksOfI : clockwiseKicks)[static_cast<int>(from)];
}

Spin spinOf(const Well& well, const Piece& piece, bool tookLastTest) {
    // Clockwise, so that corners f and f + 1 are beside the point of a T with facing f.
    constexpr std::array<Cell, 4> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
    const auto filled = [&](int fromFacing) {
        const Cell corner = corners[(static_cast<int>(piece.facing) + fromFacing) % corners.size()];
        return well.isFree(piece.box + corner) ? 0 : 1;
    };
    const int front = filled(0) + filled(1);
    if (piece.kind != PieceKind::T || front + filled(2) + filled(3) < 3) {
        return Spin::None;
    }
    return front == 2 || tookLastTest ? Spin::Full : Spin::Mini;
}

} // namespace

int quartersOf(Action action) {
    switch (action) {
    case Action::Clockwise: return 1;
    case Action::HalfTurn: return halfTurn;
    case Action::Anticlockwise: return anticlockwise;
    default: return 0;
    }
}

std::optional<Turn> turnIn(const Well& well, const Piece& piece, int quarters, const Rules& rules) {
    const std::span<const Cell> kicks = kicksOf(piece, quarters);
    for (int test = 0; test < (rules.kicks ? std::ssize(kicks) : 1); ++test) {
        const Piece turned = piece.turned(quarters).moved(
            quarters == anticlockwise ? Cell{} - kicks[test] : kicks[test]);
        if (well.fits(turned)) {
            const bool tookLastTest = quarters != halfTurn && test == lastTest;
            return Turn{turned,
                        rules.scoring.hasBonuses ? spinOf(well, turned, tookLastTest) : Spin::None};
        }
    }
    return std::nullopt;
}

} // namespace rules
