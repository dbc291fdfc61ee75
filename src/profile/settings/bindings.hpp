#pragma once

#include "engine/core/keys.hpp"
#include "rules/input.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace profile {

/// What a key can do in a game. The first eight are in the order of rules::Action. Those up to
/// PerfectClear can be bound, and session/keymap.cpp has the fixed keys of the others.
// clang-format off
enum class Command : std::uint8_t {
    Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, HalfTurn, Hold,
    Pause, Restart, Undo, Redo, Hint, PerfectClear,
    Analyse, CopyFumen, Skip, Lesson, EndGame, Review, Menu, Quit, Log, SlowMotion, Freeze, Step, StepMillisecond,
};
// clang-format on
inline constexpr int bindableCommands = static_cast<int>(Command::PerfectClear) + 1;

constexpr Command commandOf(rules::Action action) {
    return static_cast<Command>(action);
}

constexpr std::optional<rules::Action> actionOf(Command command) {
    return command < Command::Pause ? std::optional(static_cast<rules::Action>(command))
                                    : std::nullopt;
}

/// The halves are of a keyboard that two players share, and have only the eight actions.
enum class Device : std::uint8_t { Keyboard, Pad, LeftHalf, RightHalf };

constexpr int commandsOn(Device device) {
    return device <= Device::Pad ? bindableCommands : rules::actionCount;
}

constexpr Device deviceOf(engine::Key key) {
    return engine::isOnPad(key) ? Device::Pad : Device::Keyboard;
}

constexpr bool isOn(Device device, engine::Key key) {
    return engine::isOnPad(key) == (device == Device::Pad);
}

/// Esc always pauses, and F3 and F11 work on every screen.
constexpr bool mayBeBound(engine::Key key, Command command) {
    using engine::Key;
    return key != Key::F3 && key != Key::F11 && key != Key::Unknown &&
           (key != Key::Escape || command == Command::Pause);
}

/// The keys of one command on one device, each at most once.
class KeyList {
public:
    static constexpr int capacity = 4;

    constexpr KeyList(std::initializer_list<engine::Key> keys = {}) {
        for (const engine::Key key : keys) {
            put(size(), key);
        }
    }

    [[nodiscard]] constexpr const engine::Key* begin() const { return m_keys.data(); }
    [[nodiscard]] constexpr const engine::Key* end() const { return begin() + m_size; }
    [[nodiscard]] constexpr int size() const { return m_size; }
    [[nodiscard]] constexpr bool contains(engine::Key key) const {
        return std::find(begin(), end(), key) != end();
    }

    /// Replaces the key at `place` or, past the last, adds one. `place` is below the capacity.
    constexpr void put(int place, engine::Key key) {
        if (!contains(key)) {
            m_keys.at(place < m_size ? place : m_size++) = key;
        }
    }

    constexpr void remove(engine::Key key) {
        m_size = static_cast<int>(std::remove(m_keys.begin(), m_keys.begin() + m_size, key) -
                                  m_keys.begin());
    }

    constexpr bool operator==(const KeyList& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::array<engine::Key, capacity> m_keys{};
    int m_size = 0;
};

} // namespace profile
