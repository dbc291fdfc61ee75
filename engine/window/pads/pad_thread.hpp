#pragma once

#include "engine/sys/files.hpp"
#include "engine/sys/worker.hpp"
#include "engine/window/event_queue.hpp"
#include "engine/window/pads/gamepads.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace engine {

/// Runs Gamepads beside the game. SDL opens every input device when it starts and whenever one is
/// plugged in, which can take seconds, and it has to be polled.
class PadThread {
public:
    /// `wake` is called, on the other thread, whenever there is something to collect.
    explicit PadThread(std::function<void()> wake);
    PadThread(const PadThread&) = delete;
    PadThread& operator=(const PadThread&) = delete;
    ~PadThread();

    /// SDL is left alone until the first call.
    void start();
    void setFocused(bool focused);
    void setDeadZone(float share);
    /// Does the work of Window::readGamepadMappings.
    void readMappings(const Path& file);

    void collectEvents(EventQueue& events);
    /// The notices are in words for the player.
    std::vector<std::string> takeNotices();

private:
    struct Mailbox {
        bool isStarted = false;
        bool focused = true;
        float deadZone = Gamepads::defaultDeadZone;
        std::optional<Path> mappingsToRead;
        std::function<void()> wake;

        EventQueue events{0};
        std::vector<UnknownPad> unknownPads;
        std::vector<std::string> fileErrors;
    };

    static void serve(Worker<Mailbox>::Channel& channel);

    Worker<Mailbox> m_thread{serve};
};

} // namespace engine
