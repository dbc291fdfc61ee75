#pragma once

#include "engine/window/event_queue.hpp"

#include <windows.h>

#include <bitset>

namespace engine::win32 {

/// Turns key messages into physical keys and text, and sees to it that no key sticks.
class Keyboard {
public:
    void press(HWND window, WPARAM virtualKey, LPARAM details, EventQueue& events);
    void release(LPARAM details, EventQueue& events);
    void releaseAll(EventQueue& events);

    static std::string labelOf(Key key);

private:
    void release(Key key, std::optional<Millis> time, EventQueue& events);

    std::bitset<keyCount> m_held;
};

} // namespace engine::win32
