#pragma once

#include "rules/events.hpp"

#include <tuple>

namespace rules {

/// Remembers the chains that run from one lock to the next, and says what each lock is worth.
class Scorer {
public:
    /// Fills in the combo, back-to-back, points and attack of a lock whose rows, spin and
    /// perfection are known. `level` is the one before the clear.
    void judge(Locked& lock, const Scoring& scoring, int level);

    [[nodiscard]] auto fields() const { return std::tie(m_clearsInARow, m_lastClearWasDifficult); }
    bool operator==(const Scorer&) const = default;

private:
    int m_clearsInARow = 0;
    bool m_lastClearWasDifficult = false;
};

} // namespace rules
