#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <algorithm>
#include <cassert>

/// What a lock is worth. The game, the bot and the coach all ask here. The functions are in the
/// header because the bot's search calls them millions of times.
namespace rules {

/// The corners of a T's box go clockwise, so corners f and f + 1 are beside the point of a T with
/// facing f.
inline constexpr std::array<Cell, 4> cornersOfT{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};

/// A quarter turn that needs its fifth kick is a full spin, whichever corners are filled.
constexpr bool makesFullSpin(int quarters, int test) {
    return quarters != halfTurn && test == 4;
}

/// The spin of a piece that has just rotated to where it is.
inline Spin spinOf(const RuleSet& rules, const Well& well, const Piece& piece, bool tookFullKick) {
    if (rules.spins == SpinRule::None || piece.kind != PieceKind::T) {
        return Spin::None;
    }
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

/// What one lock hands on to the next.
struct Streaks {
    int clearsInARow = 0;
    /// Whether the last clear was four rows or a spin, so that another would be back-to-back.
    bool lastClearWasDifficult = false;

    bool operator==(const Streaks&) const = default;
};

/// What a lock did to the well.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    /// Whether it left the well empty.
    bool perfect = false;

    bool operator==(const Clear&) const = default;
};

struct Judgement {
    /// This leaves out what the piece and its drop earn.
    Points points = 0;
    /// The rows of garbage that it is worth, and how many of those the combo adds.
    int attack = 0;
    int comboAttack = 0;
    /// The first of consecutive clears has combo 0.
    int combo = 0;
    bool backToBack = false;
    Streaks streaks{};
};

namespace bonus {

/// The attack that a combo adds, from combo 0. The last value holds from there on.
inline constexpr std::array comboAttack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
inline constexpr Points pointsPerCombo = 50;
inline constexpr int perfectAttack = 10;
inline constexpr ByRows<Points> perfectPoints{0, 800, 1200, 1800, 2000};
inline constexpr Points perfectQuadBackToBack = 3200;

constexpr void addTo(Judgement& judgement, Clear clear) {
    const bool isDifficult = clear.rows == 4 || clear.spin != Spin::None;
    judgement.backToBack = isDifficult && judgement.streaks.lastClearWasDifficult;
    judgement.streaks.lastClearWasDifficult = isDifficult;
    if (judgement.backToBack) {
        judgement.points += judgement.points / 2;
        ++judgement.attack;
    }

    const int longestCombo = comboAttack.size() - 1;
    judgement.comboAttack = comboAttack[std::min(judgement.combo, longestCombo)];
    judgement.attack += judgement.comboAttack;
    judgement.points += pointsPerCombo * judgement.combo;

    if (clear.perfect) {
        const bool isQuadBackToBack = clear.rows == 4 && judgement.backToBack;
        judgement.points += isQuadBackToBack ? perfectQuadBackToBack : perfectPoints[clear.rows];
        judgement.attack += perfectAttack;
    }
}

} // namespace bonus

/// `before` and `level` are as they were before the lock.
constexpr Judgement judge(const RuleSet& rules, Streaks before, Clear clear, int level = 1) {
    assert(clear.rows >= 0 && clear.rows <= 4);
    const auto spin = static_cast<int>(clear.spin);
    Judgement judgement{.points = rules.scoring.clears[spin][clear.rows],
                        .attack = rules.attack[spin][clear.rows],
                        .streaks = before};
    if (clear.rows == 0) {
        judgement.streaks.clearsInARow = 0;
    } else {
        judgement.combo = before.clearsInARow;
        ++judgement.streaks.clearsInARow;
        if (rules.scoring.hasBonuses) {
            bonus::addTo(judgement, clear);
        }
    }
    if (rules.scoring.timesLevel) {
        judgement.points *= level;
    }
    return judgement;
}

} // namespace rules
