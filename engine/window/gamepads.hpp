#pragma once

#include "engine/window/pad_keys.hpp"

#include <memory>
#include <vector>

namespace engine {

/// Every attached gamepad, as one, through SDL's controller subsystem. SDL cannot wake a
/// sleeper, so it has to be asked.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void setDeadZone(float share) { m_keys.setDeadZone(share); }
    /// Without the focus, all keys are up: a pad goes on talking whoever has it.
    void poll(bool focused, Millis now, EventQueue& events);
    /// How soon to poll again.
    [[nodiscard]] Millis interval(bool focused) const;

private:
    class Pad;

    void followPlugs(EventQueue& events);

    std::vector<std::unique_ptr<Pad>> m_pads;
    PadKeys m_keys;
};

} // namespace engine
