#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace rules {

/// The PCG32 generator (XSH RR, 64 bits of state). The standard distributions differ between
/// libraries, and a seed must give the same game everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
        : m_increment(stream * 2 + 1) {
        next();
        m_state += seed;
        next();
    }

    constexpr std::uint32_t next() {
        const std::uint64_t state = m_state;
        m_state = state * 6364136223846793005U + m_increment;
        return std::rotr(static_cast<std::uint32_t>((state ^ (state >> 18)) >> 27),
                         static_cast<int>(state >> 59));
    }

    /// Draws uniformly from 0 to `count` - 1.
    constexpr int below(int count) {
        assert(count > 0);
        const auto bound = static_cast<std::uint32_t>(count);
        // The lowest 2^32 mod bound values would make the small results slightly likelier.
        const std::uint32_t surplus = (0U - bound) % bound;
        std::uint32_t value = next();
        while (value < surplus) {
            value = next();
        }
        return static_cast<int>(value % bound);
    }

    [[nodiscard]] constexpr std::uint64_t state() const { return m_state; }
    [[nodiscard]] constexpr std::uint64_t increment() const { return m_increment; }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state = 0;
    std::uint64_t m_increment;
};

} // namespace rules
