#include "rules/rule_set/judge.hpp"

#include <algorithm>
#include <utility>

namespace rules {
namespace {

constexpr Points pointsPerCombo = 50;
constexpr ByRows<Points> perfectPoints{0, 800, 1200, 1800, 2000};
constexpr Points perfectFourBackToBack = 3200;

void addBonuses(Locked& lock) {
    if (lock.backToBack) {
        lock.clearPoints += lock.clearPoints / 2;
        ++lock.attack;
    }
    lock.clearPoints += pointsPerCombo * lock.combo;
    lock.attack += comboAttack[std::min<std::size_t>(lock.combo, comboAttack.size() - 1)];
    if (lock.perfect) {
        const int rows = lock.cleared.count;
        lock.clearPoints +=
            rows == 4 && lock.backToBack ? perfectFourBackToBack : perfectPoints[rows];
        lock.attack += perfectAttack;
    }
}

} // namespace

void Scorer::judge(Locked& lock, const Scoring& scoring, int level) {
    const int rows = lock.cleared.count;
    lock.clearPoints = scoring.clears[static_cast<int>(lock.spin)][rows];
    lock.attack = scoring.attack[static_cast<int>(lock.spin)][rows];
    lock.combo = rows > 0 ? m_clearsInARow : 0;
    m_clearsInARow = rows > 0 ? m_clearsInARow + 1 : 0;
    if (rows > 0 && scoring.hasBonuses) {
        const bool difficult = rows == 4 || lock.spin != Spin::None;
        lock.backToBack = std::exchange(m_lastClearWasDifficult, difficult) && difficult;
        addBonuses(lock);
    }
    lock.clearPoints *= scoring.timesLevel ? level : 1;
}

} // namespace rules
