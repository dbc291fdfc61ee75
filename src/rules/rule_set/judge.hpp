#pragma once

#include "rules/game/events.hpp"

#include <tuple>

namespace rules {

/// The rows that a combo adds to an attack, from combo 0; the last holds from there on.
inline constexpr std::array comboAttack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
inline constexpr int perfectAttack = 10;

/// Remembers the chains that run from one lock to the next, and says what each lock is worth.
class Scorer {
public:
    /// Fills in the combo, back-to-back, points and attack of a lock whose rows, spin and
    /// perfection are known. `level` is the one before the clear.
    void judge(Locked& lock, const Scoring& scoring, int level);

    [[nodiscard]] int clearsInARow() const { return m_clearsInARow; }
    [[nodiscard]] bool lastClearWasDifficult() const { return m_lastClearWasDifficult; }

    [[nodiscard]] auto fields() const { return std::tie(m_clearsInARow, m_lastClearWasDifficult); }
    bool operator==(const Scorer&) const = default;

private:
    int m_clearsInARow = 0;
    bool m_lastClearWasDifficult = false;
};

} // namespace rules
