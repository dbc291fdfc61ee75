#include "rules/rule_set/rotation.hpp"

#include "rules/rule_set/kicks.hpp"

namespace rules {
namespace {

Spin spinOf(const Well& well, const Piece& piece, bool tookLastTest) {
    const auto filled = [&](int fromFacing) {
        const Cell corner = cornersOfT[static_cast<int>(piece.rotated(fromFacing).facing)];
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

std::optional<Rotation> rotate(const Well& well, const Piece& piece, int quarters,
                               const RuleSet& rules) {
    for (int test = 0; test < (rules.kicks ? kickTestsOf(piece.kind, quarters) : 1); ++test) {
        const Piece turned = kicked(piece, quarters, test);
        if (well.fits(turned)) {
            const bool tookLastTest = quarters != halfTurn && test == lastKickTest;
            return Rotation{turned, rules.scoring.hasBonuses ? spinOf(well, turned, tookLastTest)
                                                             : Spin::None};
        }
    }
    return std::nullopt;
}

} // namespace rules
