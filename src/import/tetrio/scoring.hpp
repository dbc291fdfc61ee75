#pragma once

#include "import/tetrio/options.hpp"
#include "rules/rule_set/lock_value.hpp"

#include <array>

namespace importing::tetrio {

struct Worth {
    /// Each of these attacks is cancelled and sent by itself: the three parts of a surge, the
    /// clear, and a perfect clear.
    std::array<int, 5> attacks{};
    rules::Points points = 0;

    [[nodiscard]] int surge() const { return attacks[0] + attacks[1] + attacks[2]; }
};

/// Follows the combo and the back-to-back chain, and says what each lock is worth.
class Scoring {
public:
    explicit Scoring(const AttackOptions& options) : m_options(options) {}

    void passFrame(int frame) { m_options.multiplier.passFrame(frame); }
    Worth add(rules::Clear clear, int level);

private:
    [[nodiscard]] double chainBonus() const;
    [[nodiscard]] int attackOf(rules::Clear clear) const;
    [[nodiscard]] rules::Points pointsOf(rules::Clear clear) const;
    [[nodiscard]] int multiplied(double rows) const;

    AttackOptions m_options;
    /// Both are 0 at the first clear that counts.
    int m_combo = -1;
    int m_chain = -1;
};

} // namespace importing::tetrio
