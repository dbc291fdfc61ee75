#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/multiplied_attack.hpp"
#include "rules/rule_set/rule_set.hpp"
#include "rules/rule_set/spins.hpp"

#include <algorithm>
#include <cassert>

/// What a lock is worth. The game, the bot and the coach all ask here. The functions are in the
/// header because the bot's search calls them millions of times.
namespace rules {

/// What one lock hands on to the next.
struct Streaks {
    int clearsInARow = 0;
    /// Whether the last clear was four rows or a spin, so that another would be back-to-back.
    bool lastClearWasDifficult = false;
    /// The back-to-backs in a row. Only rules that have a surge count them.
    int backToBacks = 0;

    bool operator==(const Streaks&) const = default;
};

/// What a lock did to the well.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    /// Whether it left the well empty.
    bool perfect = false;
    /// Whether one of its rows held garbage.
    bool hadGarbage = false;

    bool operator==(const Clear&) const = default;
};

struct LockValue {
    /// This leaves out what the piece and its drop earn.
    Points points = 0;
    /// The rows of garbage that it is worth, and how many of those the combo adds.
    int attack = 0;
    int comboAttack = 0;
    /// This much of the attack was released by ending a chain of back-to-backs.
    int surge = 0;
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

constexpr void addTo(LockValue& value, Clear clear, bool isDifficult) {
    value.backToBack = isDifficult && value.streaks.lastClearWasDifficult;
    value.streaks.lastClearWasDifficult = isDifficult;
    if (value.backToBack) {
        value.points += value.points / 2;
        ++value.attack;
    }

    const int longestCombo = comboAttack.size() - 1;
    value.comboAttack = comboAttack[std::min(value.combo, longestCombo)];
    value.attack += value.comboAttack;
    value.points += pointsPerCombo * value.combo;

    if (clear.perfect) {
        const bool isQuadBackToBack = clear.rows == 4 && value.backToBack;
        value.points += isQuadBackToBack ? perfectQuadBackToBack : perfectPoints[clear.rows];
        value.attack += perfectAttack;
    }
}

/// Replaces the attack, by AttackRule::Multiplied. `rows` is the attack before any bonus.
constexpr void multiplyAttack(LockValue& value, Clear clear, int rows, Time time) {
    const std::int64_t margin = multiplied::marginAt(time);
    const bool isDifficult = value.streaks.lastClearWasDifficult;
    int& chain = value.streaks.backToBacks;
    if (!isDifficult && chain >= multiplied::shortestSurge) {
        value.surge = multiplied::withCombo(chain, 0, margin);
    }
    chain = value.backToBack ? chain + 1 : 0;

    const int own = rows + (value.backToBack ? 1 : 0);
    value.attack = multiplied::withCombo(own, value.combo, margin);
    value.comboAttack = value.attack - multiplied::withCombo(own, 0, margin);
    value.attack += value.surge;
    if (isDifficult && clear.hadGarbage) {
        ++value.attack;
    }
    if (clear.perfect) {
        value.attack += multiplied::withCombo(multiplied::perfectAttack, 0, margin);
    }
}

} // namespace bonus

/// `before` and `level` are as they were before the lock.
constexpr LockValue valueOfLock(const RuleSet& rules, Streaks before, Clear clear, int level = 1,
                                Time time = 0) {
    assert(clear.rows >= 0 && clear.rows <= 4);
    const auto spin = static_cast<int>(clear.spin);
    LockValue value{.points = rules.scoring.clears[spin][clear.rows],
                    .attack = rules.attack[spin][clear.rows],
                    .streaks = before};
    if (clear.rows == 0) {
        value.streaks.clearsInARow = 0;
    } else {
        value.combo = before.clearsInARow;
        ++value.streaks.clearsInARow;
        const bool multiplies = rules.attackRule == AttackRule::Multiplied;
        const bool isDifficult =
            clear.rows == 4 || clear.spin != Spin::None || (clear.perfect && multiplies);
        if (rules.scoring.hasBonuses) {
            bonus::addTo(value, clear, isDifficult);
        }
        if (rules.scoring.hasBonuses && multiplies) {
            bonus::multiplyAttack(value, clear, rules.attack[spin][clear.rows], time);
        }
    }
    if (rules.scoring.timesLevel) {
        value.points *= level;
    }
    return value;
}

} // namespace rules
