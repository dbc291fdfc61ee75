#pragma once

#include <AL/alc.h>

#include <memory>

namespace engine {

/// The system's default sound device, with its OpenAL context made current. It starts paused.
class Device {
public:
    /// Null if there is no device. It waits for the sound server, which can outlast a frame.
    static std::unique_ptr<Device> open();

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Once this is false it stays so, and only a new Device can sound.
    [[nodiscard]] bool isConnected() const;

    /// A device that is not paused wakes about a hundred times a second, even to mix silence.
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    void pause();
    void resume();

private:
    Device() = default;

    ALCdevice* m_device = nullptr;
    ALCcontext* m_context = nullptr;
    bool m_isPaused = false;
};

} // namespace engine
