#pragma once

#include <cstdint>
#include <tuple>

namespace rules {

/// Milliseconds of play. The rules advance in steps of one.
using Time = std::uint32_t;

enum class Action : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
};
inline constexpr int actionCount = 8;

class ActionSet {
public:
    template <typename... Actions>
    explicit constexpr ActionSet(Actions... actions) : m_bits((0U | ... | bitOf(actions))) {}

    [[nodiscard]] constexpr bool contains(Action action) const {
        return (m_bits & bitOf(action)) != 0;
    }
    constexpr void set(Action action, bool present) {
        m_bits = present ? m_bits | bitOf(action) : m_bits & ~bitOf(action);
    }

    [[nodiscard]] auto fields() const { return std::tie(m_bits); }
    bool operator==(const ActionSet&) const = default;

private:
    static constexpr unsigned bitOf(Action action) { return 1U << static_cast<unsigned>(action); }

    unsigned m_bits;
};

enum class KeyChange : std::uint8_t {
    Press,
    Release,
    /// A press of a key that has been down for some time, so that a direction slides at once.
    Charged,
};

/// The one record through which anything plays: a keyboard, a terminal or a script.
struct Input {
    Time time = 0;
    Action action = Action::Left;
    KeyChange change = KeyChange::Press;
};

} // namespace rules
