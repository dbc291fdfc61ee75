#pragma once

#include "engine/window/event_queue.hpp"

#include <bitset>
#include <optional>

namespace engine {

using KeySet = std::bitset<keyCount>;

/// A gamepad at one moment. Axes run from -1 to 1, to the right and downward.
struct PadState {
    KeySet buttons{};
    float stickX = 0;
    float stickY = 0;
};

/// Turns the states of a gamepad into presses, repeats and releases of keys.
///
/// Up, which drops a piece, counts only if it is pressed by itself. A thumb that rolls over a
/// diagonal must let go of it first.
class PadKeys {
public:
    explicit PadKeys(int pad) : m_pad(pad) {}

    /// The share of the stick's travel that does nothing.
    void setDeadZone(float share) { m_deadZone = share; }
    void update(const PadState& state, Millis now, EventQueue& events);

private:
    [[nodiscard]] KeySet withStick(const PadState& state) const;
    void guardUp(KeySet& keys, Key up, Key left, Key right);

    int m_pad;
    float m_deadZone = 0.4F;
    KeySet m_down;
    /// These keys have been held since a diagonal.
    KeySet m_spoilt;
    std::optional<Key> m_repeating;
    Millis m_repeatAt = 0;
};

} // namespace engine
