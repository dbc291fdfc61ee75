#pragma once

#include "engine/window/event_queue.hpp"
#include "engine/window/x11/keyboard.hpp"

#include <X11/Xlib.h>

#include <optional>

namespace engine::x11 {

/// Decides when the player has really turned away from the window.
///
/// X takes the focus away whenever another program grabs the keyboard, which the desktop does for
/// as long as one of its own keys is down. A volume key should not pause a game, so a grab first
/// puts the focus only in doubt. It is lost if the grab lasts, or if it looks like the start of a
/// switch to another window. No key events come during a grab, so the keyboard is polled instead.
class Focus {
public:
    /// The window must already be listening for focus events, so that no change is missed.
    Focus(Display* display, ::Window window, Keyboard& keyboard);

    [[nodiscard]] bool isHeld() const { return m_isHeld; }
    /// While this is so, `settleDoubt` should be called every few milliseconds.
    [[nodiscard]] bool isInDoubt() const { return m_lostAt.has_value(); }

    void follow(const XFocusChangeEvent& event, EventQueue& events);
    void settleDoubt(EventQueue& events);

private:
    void set(bool isHeld, EventQueue& events);

    Keyboard& m_keyboard;
    bool m_isHeld = true;
    /// When the doubt becomes a loss.
    std::optional<Millis> m_lostAt;
};

} // namespace engine::x11
