#pragma once

#include <cstdint>

namespace rules {

/// Milliseconds of play. The rules advance in steps of one millisecond.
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

/// Whether the action goes on for as long as its key is down. The others act once, at the press.
constexpr bool actsWhileHeld(Action action) {
    return action == Action::Left || action == Action::Right || action == Action::SoftDrop;
}

class ActionSet {
public:
    template <typename... Actions>
    explicit constexpr ActionSet(Actions... actions) : m_bits((0U | ... | bitOf(actions))) {}

    [[nodiscard]] constexpr bool contains(Action action) const {
        return (m_bits & bitOf(action)) != 0;
    }
    constexpr void set(Action action, bool present) {
        m_bits &= ~bitOf(action);
        if (present) {
            m_bits |= bitOf(action);
        }
    }
    /// Bit n stands for the action whose value is n.
    [[nodiscard]] constexpr unsigned bits() const { return m_bits; }

    bool operator==(const ActionSet&) const = default;

private:
    static constexpr unsigned bitOf(Action action) { return 1U << static_cast<unsigned>(action); }

    unsigned m_bits;
};

enum class KeyChange : std::uint8_t {
    Press,
    Release,
    /// A press of a key that has been down for some time, so that its DAS is charged already.
    Charged,
};

/// A key going down or up at a moment of the game.
struct Input {
    Time time = 0;
    Action action = Action::Left;
    KeyChange change = KeyChange::Press;
};

} // namespace rules
