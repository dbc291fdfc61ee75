#pragma once

#include "engine/sys/files.hpp"
#include "engine/window/pads/pad_keys.hpp"

#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace engine {

/// A device for which SDL has no mapping, so that it cannot tell which button is which.
struct UnknownPad {
    std::string name;
    /// What a mapping for it begins with.
    std::string guid;
};

/// Every attached gamepad, through SDL's controller subsystem. SDL cannot wake a
/// sleeper, so it has to be asked.
class Gamepads {
public:
    static constexpr float defaultDeadZone = 0.4F;

    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void setDeadZone(float share) { m_deadZone = share; }
    /// Without the focus, all keys are up: a pad goes on talking whoever has it.
    void poll(bool focused, Millis now, EventQueue& events);
    /// Does nothing if the file is missing or unchanged. Returns what is wrong with it.
    std::vector<std::string> readMappings(const Path& file);
    /// Each kind of device is named once.
    std::vector<UnknownPad> takeUnknown() { return std::exchange(m_newlyUnknown, {}); }
    /// How soon to poll again.
    [[nodiscard]] Millis interval(bool focused) const;

private:
    class Pad;

    void followPlugs(EventQueue& events);
    void open(int device, EventQueue& events);
    void noteUnknown(int device);

    /// A pad's index is its number. One that has gone leaves a gap for the next.
    std::vector<std::unique_ptr<Pad>> m_pads;
    std::vector<PadKeys> m_keys;
    float m_deadZone = defaultDeadZone;

    /// What the file of mappings held when it was last read.
    std::string m_mappings;
    /// A device or a mapping has come since the devices were last gone through.
    bool m_mustLook = true;
    std::set<std::string> m_unknownGuids;
    std::vector<UnknownPad> m_newlyUnknown;
};

} // namespace engine
