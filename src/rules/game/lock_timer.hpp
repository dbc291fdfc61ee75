#pragma once

#include "rules/rule_set/rule_set.hpp"

namespace rules {

/// Counts down a piece's lock delay. Only a shift or a rotation can take a piece off its rest, so
/// the time since it last moved is the time that it has rested.
struct LockTimer {
    /// `row` is that of the piece's lowest cell after the move.
    void noteFall(Time now, int row) {
        movedAt = now;
        if (row < lowestRow) {
            lowestRow = row;
            resets = 0;
        }
    }

    /// This is for a shift or a rotation, which uses up one reset.
    void noteMove(Time now, int row) {
        ++resets;
        noteFall(now, row);
    }

    [[nodiscard]] bool isOutOfResets(LockDelay delay) const {
        return delay.length > 0 && resets >= delay.resets;
    }

    /// Whether the piece locks if it is resting.
    [[nodiscard]] bool hasRunOut(Time now, LockDelay delay) const {
        return isOutOfResets(delay) || (delay.length > 0 && now - movedAt >= delay.length);
    }

    bool operator==(const LockTimer&) const = default;

    Time movedAt = 0;
    /// The lowest row that the piece has reached so far.
    int lowestRow = 0;
    int resets = 0;
};

} // namespace rules
