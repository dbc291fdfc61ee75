#include "import/tetrio/scoring.hpp"

#include "import/recording.hpp"
#include "rules/rule_set/presets.hpp"

#include <algorithm>
#include <cmath>

namespace importing::tetrio {
namespace {

bool isDifficult(rules::Clear clear) {
    return clear.rows == 4 || clear.spin != rules::Spin::None;
}

} // namespace

Worth Scoring::add(rules::Clear clear, int level) {
    if (clear.rows == 0) {
        m_combo = -1;
        return {.points = pointsOf(clear) * level};
    }
    Worth worth;
    ++m_combo;
    if (clear.perfect && m_options.perfectChain > 0) {
        m_chain += m_options.perfectChain;
    } else if (isDifficult(clear)) {
        ++m_chain;
    } else {
        if (m_options.charges && m_chain >= rules::multiplied::shortestSurge) {
            const int surge = multiplied(m_chain - 3 + m_options.surgeBase);
            const int third = (surge + 1) / 3;
            worth.attacks = {third, third, surge - 2 * third};
        }
        m_chain = -1;
    }
    worth.attacks[3] = attackOf(clear);
    worth.attacks[4] = clear.perfect ? multiplied(m_options.perfectAttack) : 0;
    worth.points = pointsOf(clear) * level;
    return worth;
}

double Scoring::chainBonus() const {
    if (m_chain <= 0) {
        return 0;
    }
    if (!m_options.chains) {
        return 1;
    }
    const double steps = std::log1p(0.8 * m_chain);
    return std::floor(1 + steps) + (m_chain > 1 ? (1 + std::fmod(steps, 1)) / 3 : 0);
}

int Scoring::attackOf(rules::Clear clear) const {
    double rows = rules::leagueRules.attack[static_cast<int>(clear.spin)][clear.rows];
    rows += chainBonus();
    rows *= 1 + 0.25 * m_combo;
    if (m_combo >= 2) {
        rows = std::max(rows, std::log1p(1.25 * m_combo));
    }
    const bool hasDug = m_options.rewardsDigging && clear.hadGarbage && isDifficult(clear);
    return multiplied(rows) + (hasDug ? 1 : 0);
}

rules::Points Scoring::pointsOf(rules::Clear clear) const {
    constexpr rules::Points forPerfectClear = 3500;
    rules::Points points =
        rules::leagueRules.scoring.clears[static_cast<int>(clear.spin)][clear.rows];
    if (clear.rows == 0) {
        return points;
    }
    if (m_chain > 0) {
        points += points / 2;
    }
    return points + rules::bonus::pointsPerCombo * m_combo + (clear.perfect ? forPerfectClear : 0);
}

int Scoring::multiplied(double rows) const {
    constexpr double largest = 200;
    const double product = rows * m_options.multiplier.value;
    if (product >= largest) {
        throw Error("has an attack of 200 rows or more");
    }
    return static_cast<int>(product);
}

} // namespace importing::tetrio
