#pragma once

#include <cstdint>
#include <tuple>
#include <type_traits>

namespace rules {

/// An FNV-1a hash of values rather than of their bytes, so that it is the same under every
/// compiler. A class takes part by listing all that it holds in `fields()`.
///
/// Replays store these hashes: changing a list, or its order, needs a new rules version.
class Fingerprint {
public:
    template <typename Value>
    void add(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            m_hash = (m_hash ^ static_cast<std::uint64_t>(value)) * 0x100'0000'01b3;
            m_hash ^= m_hash >> 32; // Or a value's high bits would never reach the low ones.
        } else if constexpr (requires { value.fields(); }) {
            std::apply([this](const auto&... field) { this->addAll(field...); }, value.fields());
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) {
                add(*value);
            }
        } else {
            for (const auto& element : value) {
                add(element);
            }
        }
    }

    template <typename... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }

    [[nodiscard]] std::uint32_t value() const { return static_cast<std::uint32_t>(m_hash); }

private:
    std::uint64_t m_hash = 0xcbf2'9ce4'8422'2325;
};

} // namespace rules
