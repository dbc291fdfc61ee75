#pragma once

#include "engine/window/pad_keys.hpp"

#include <memory>
#include <vector>

namespace engine {

/// Every attached gamepad, through SDL's controller subsystem. SDL cannot wake a
/// sleeper, so it has to be asked.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void setDeadZone(float share) { m_deadZone = share; }
    /// Without the focus, all keys are up: a pad goes on talking whoever has it.
    void poll(bool focused, Millis now, EventQueue& events);
    /// How soon to poll again.
    [[nodiscard]] Millis interval(bool focused) const;

private:
    class Pad;

    void followPlugs(EventQueue& events);

    /// By number. One that has gone leaves a gap for the next.
    std::vector<std::unique_ptr<Pad>> m_pads;
    std::vector<PadKeys> m_keys;
    float m_deadZone = 0.4F;
};

} // namespace engine
