#pragma once

#include "rules/board/well.hpp"
#include "rules/input.hpp"

#include <span>

namespace rules {

/// Attacks that have arrived and not yet risen, oldest first.
class GarbageQueue {
public:
    static constexpr Time delay = 500;
    static constexpr int mostRowsALock = 8;

    /// The nth attack has the same hole for both players.
    void add(int rows, Time now, std::uint64_t seed, int width);
    /// Row for row. Returns what is left of the attack.
    int cancel(int attack);

    struct Rise {
        int rows = 0;
        /// No block went out of the top.
        bool fitted = true;
    };
    Rise raise(Well& well, Time now);

    [[nodiscard]] int rows() const;
    /// Those that have waited long enough to rise.
    [[nodiscard]] int readyRows(Time now) const;

    [[nodiscard]] auto fields() const { return std::tie(m_attacks, m_received); }
    bool operator==(const GarbageQueue&) const = default;

private:
    struct Attack {
        Time readyAt = 0;
        std::uint16_t rows = 0;
        std::uint8_t hole = 0;

        [[nodiscard]] auto fields() const { return std::tie(readyAt, rows, hole); }
        bool operator==(const Attack&) const = default;
    };

    void takeRow();

    /// Those without rows are spare. When there is none, the last takes on any more.
    std::array<Attack, 8> m_attacks{};
    std::uint32_t m_received = 0;
};

} // namespace rules
