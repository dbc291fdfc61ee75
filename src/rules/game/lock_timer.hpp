#pragma once

#include "rules/rule_set/rule_set.hpp"

#include <tuple>

namespace rules {

/// Counts down a piece's lock delay. Only a shift or a turn can take a piece off its rest, so the
/// time since it last moved is the time that it has rested.
class LockTimer {
public:
    LockTimer() = default;
    LockTimer(Time now, int row) : m_movedAt(now), m_lowestRow(row) {}

    /// `row` is that of the piece's lowest cell after the move.
    void fell(Time now, int row) {
        m_movedAt = now;
        if (row < m_lowestRow) {
            m_lowestRow = row;
            m_restarts = 0;
        }
    }

    void steered(Time now, int row) {
        ++m_restarts;
        fell(now, row);
    }

    [[nodiscard]] bool isOutOfRestarts(LockDelay delay) const {
        return delay.length > 0 && m_restarts >= delay.restarts;
    }

    /// Whether the piece locks if it is resting.
    [[nodiscard]] bool hasRunOut(Time now, LockDelay delay) const {
        return isOutOfRestarts(delay) || (delay.length > 0 && now - m_movedAt >= delay.length);
    }

    [[nodiscard]] auto fields() const { return std::tie(m_movedAt, m_lowestRow, m_restarts); }
    bool operator==(const LockTimer&) const = default;

private:
    Time m_movedAt = 0;
    int m_lowestRow = 0;
    int m_restarts = 0;
};

} // namespace rules
