#pragma once

#include <AL/alc.h>

#include <memory>
#include <optional>
#include <string>

namespace engine {

/// The system's default sound device, with its OpenAL context made current. It starts paused.
class Device {
public:
    /// Returns null if there is no device. Like every function here, it may wait for the sound
    /// server.
    static std::unique_ptr<Device> open();

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Once this is false it stays so, and only a new Device can sound.
    [[nodiscard]] bool isConnected() const;

    /// The desktop has another default output now, and this device has not moved to it.
    [[nodiscard]] bool isLeftOnOldOutput() const;

    /// A device that is not paused wakes about a hundred times a second, even to mix silence.
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    void pause();
    void resume();

private:
    Device() = default;

    ALCdevice* m_device = nullptr;
    ALCcontext* m_context = nullptr;
    /// The default output when this was opened, unless the device follows a change by itself.
    std::optional<std::string> m_pinnedOutput;
    bool m_isPaused = false;
};

} // namespace engine
