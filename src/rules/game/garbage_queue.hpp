#pragma once

#include "rules/board/well.hpp"
#include "rules/input.hpp"

#include <array>

namespace rules {

/// The attacks that have arrived and have not yet risen into the well, oldest first.
struct GarbageQueue {

    static constexpr int mostRowsALock = 8;

    /// The hole depends only on the seed and on how many attacks came before, so it is the same for
    /// every player.
    void add(int rows, Time readyAt, std::uint64_t seed, int width);
    /// Cancels waiting garbage row for row, and returns what is left of the attack.
    int cancel(int attack);

    struct Rise {
        int rows = 0;
        /// This is false if a block went out of the top.
        bool fitted = true;
    };
    /// After each row, its attack's hole moves with a chance of `messiness` in a hundred.
    Rise raise(Well& well, Time now, int messiness = 0);

    [[nodiscard]] int rows() const;
    /// The rows that have waited long enough to rise.
    [[nodiscard]] int readyRows(Time now) const;

    bool operator==(const GarbageQueue&) const = default;

    struct Attack {
        Time readyAt = 0;
        std::uint16_t rows = 0;
        std::uint8_t hole = 0;

        bool operator==(const Attack&) const = default;
    };
    /// An entry without rows is spare. When none is spare, the last one takes on any more rows.
    std::array<Attack, 8> attacks{};
    std::uint32_t received = 0;

private:
    void takeRow();
};

} // namespace rules
