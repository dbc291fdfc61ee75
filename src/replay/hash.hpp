#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace replay {

/// An FNV-1a hash of numbers rather than of their bytes, so that it is the same under every
/// compiler. It takes no objects, because then a new member would change every stored hash.
class Hash {
public:
    template <typename... Values>
    void add(const Values&... values) {
        (addOne(values), ...);
    }

    [[nodiscard]] std::uint32_t value() const { return static_cast<std::uint32_t>(m_state); }

private:
    template <typename Number>
    requires std::integral<Number> || std::is_enum_v<Number>
    void addOne(Number number) {
        m_state = (m_state ^ static_cast<std::uint64_t>(number)) * 0x100'0000'01b3;
        // Without this, a number's high bits would never reach the low bits of the hash.
        m_state ^= m_state >> 32;
    }

    template <typename Number>
    void addOne(const std::optional<Number>& number) {
        addOne(number.has_value());
        if (number) {
            addOne(*number);
        }
    }

    std::uint64_t m_state = 0xcbf2'9ce4'8422'2325;
};

} // namespace replay
