#include "engine/window/pads/pad_keys.hpp"

#include <cmath>

namespace engine {
namespace {

constexpr Millis firstRepeat = 350;
constexpr Millis laterRepeats = 50;
/// A stick that trembles on the edge of a direction must not tap it.
constexpr float slack = 0.8F;
/// tan 22.5°: each of the eight directions gets an equal share of the circle.
constexpr float leastSlope = 0.414F;

std::size_t bitOf(Key key) {
    return static_cast<std::size_t>(key);
}

} // namespace

void PadKeys::update(const PadState& state, Millis now, EventQueue& events) {
    KeySet keys = withStick(state);
    guardUp(keys, Key::PadUp, Key::PadLeft, Key::PadRight);
    guardUp(keys, Key::PadStickUp, Key::PadStickLeft, Key::PadStickRight);

    for (std::size_t bit = bitOf(Key::PadA); bit < keys.size(); ++bit) {
        const auto key = static_cast<Key>(bit);
        if (keys[bit] && !m_down[bit]) {
            events.add(KeyDown{.key = key, .pad = m_pad}, now);
            m_repeating = key >= Key::PadLeft ? std::optional(key) : std::nullopt;
            m_repeatAt = now + firstRepeat;
        } else if (!keys[bit] && m_down[bit]) {
            events.add(KeyUp{key, m_pad}, now);
        }
    }
    m_down = keys;
    if (m_repeating && m_down[bitOf(*m_repeating)] && !isBefore(now, m_repeatAt)) {
        events.add(KeyDown{.key = *m_repeating, .repeat = true, .pad = m_pad}, now);
        m_repeatAt = now + laterRepeats;
    }
}

KeySet PadKeys::withStick(const PadState& state) const {
    KeySet keys = state.buttons;
    const auto tilt = [&](Key key, float along, float across) {
        const float ease = m_down[bitOf(key)] ? slack : 1;
        keys[bitOf(key)] = std::hypot(along, across) > m_deadZone * ease &&
                           along > std::abs(across) * leastSlope * ease;
    };
    tilt(Key::PadStickLeft, -state.stickX, state.stickY);
    tilt(Key::PadStickRight, state.stickX, state.stickY);
    tilt(Key::PadStickUp, -state.stickY, state.stickX);
    tilt(Key::PadStickDown, state.stickY, state.stickX);
    return keys;
}

void PadKeys::guardUp(KeySet& keys, Key up, Key left, Key right) {
    const std::size_t bit = bitOf(up);
    const bool diagonal = keys[bitOf(left)] || keys[bitOf(right)];
    m_spoilt[bit] = keys[bit] && !m_down[bit] && (m_spoilt[bit] || diagonal);
    keys[bit] = keys[bit] && !m_spoilt[bit];
}

} // namespace engine
