#pragma once

#include "engine/core/time.hpp"

#include <algorithm>
#include <cstdint>

namespace net {

/// Limits a rate, as a leaky bucket: it allows a burst, and after that a steady flow.
class Allowance {
public:
    constexpr Allowance(std::int64_t burst, std::int64_t aMinute)
        : m_burst(burst * minute), m_flow(aMinute) {}

    void spend(std::int64_t amount, engine::Millis now) {
        m_level = levelAt(now) + amount * minute;
        m_spentAt = now;
    }

    [[nodiscard]] bool isOverdrawn(engine::Millis now) const { return levelAt(now) > m_burst; }
    [[nodiscard]] bool isUntouched(engine::Millis now) const { return levelAt(now) == 0; }

private:
    /// The level is kept in 60,000ths, so that a millisecond drains a whole number of them.
    static constexpr std::int64_t minute = 60'000;

    [[nodiscard]] std::int64_t levelAt(engine::Millis now) const {
        return std::max<std::int64_t>(m_level - m_flow * engine::elapsed(m_spentAt, now), 0);
    }

    std::int64_t m_burst;
    std::int64_t m_flow;
    std::int64_t m_level = 0;
    engine::Millis m_spentAt = 0;
};

/// A player sends about 1 KiB a second, which may come in a burst after a silence.
inline constexpr Allowance allowanceOfPlayer{128 << 10, std::int64_t{8000} * 60};

/// A message counts as this many bytes more than it has.
inline constexpr std::int64_t costOfMessage = 32;

} // namespace net
