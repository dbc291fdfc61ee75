#pragma once

#include "engine/window/event_queue.hpp"
#include "engine/window/x11_typing.hpp"

#include <X11/Xlib.h>

#include <bitset>
#include <optional>
#include <span>
#include <string>

namespace engine::x11 {

/// Turns X key events into physical keys and text, and sees to it that no key sticks.
class Keyboard {
public:
    explicit Keyboard(Display* display);

    void press(XKeyEvent event, std::optional<Millis> time, EventQueue& events);
    void release(const XKeyEvent& event, std::optional<Millis> time, EventQueue& events);
    /// The server says which keys are down whenever the window gains focus.
    void setHeld(const XKeymapEvent& event, EventQueue& events);
    void releaseAll(EventQueue& events);

    [[nodiscard]] std::string labelOf(Key key) const;

private:
    using Keycodes = std::bitset<256>;

    static Keycodes keycodesIn(std::span<const char, 32> bits);
    void releaseUnheld(std::optional<Millis> time, EventQueue& events);

    Display* m_display;
    Typing m_typing;
    Keycodes m_held;
    /// The keys that have had a KeyDown and are owed a KeyUp.
    Keycodes m_reported;
    /// Which of the player's layouts is in use.
    unsigned m_group = 0;
};

} // namespace engine::x11
