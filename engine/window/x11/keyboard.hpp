#pragma once

#include "engine/window/event_queue.hpp"
#include "engine/window/x11/typing.hpp"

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

    enum class Grab : std::uint8_t { ForMediaKey, Other };
    /// Reports the releases that another program's grab hides, and says what the grab is for.
    Grab pollDuringGrab(EventQueue& events);

    [[nodiscard]] bool holdsAltOrSuper() const;
    [[nodiscard]] std::string labelOf(Key key) const;

private:
    using Keycodes = std::bitset<256>;

    static Keycodes keycodesIn(std::span<const char, 32> bits);
    [[nodiscard]] Keycodes keycodesDown() const;
    /// Returns the key's symbol in the layout that is in use, without any modifier.
    [[nodiscard]] xkb_keysym_t symbolOf(unsigned keycode) const;
    [[nodiscard]] KeyDown pressOf(unsigned keycode) const;
    void releaseUnheld(std::optional<Millis> time, EventQueue& events);

    Display* m_display;
    Typing m_typing;
    Keycodes m_held;
    /// The keys that have had a KeyDown and are owed a KeyUp.
    Keycodes m_reported;
    /// The grab in progress is a media key's, so the keys pressed meanwhile are meant for us.
    bool m_isGrabbedForMedia = false;
    /// This says which of the player's layouts is in use.
    unsigned m_group = 0;
};

} // namespace engine::x11
