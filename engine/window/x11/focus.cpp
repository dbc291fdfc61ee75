#include "engine/window/x11/focus.hpp"

namespace engine::x11 {
namespace {

constexpr Millis longestHarmlessGrab = 300;
/// A window manager gives a new window the focus only a moment after showing it.
constexpr Millis longestWaitForFirstFocus = 500;

bool hasInputFocus(Display* display, ::Window window) {
    ::Window focused = None;
    int fallback = 0;
    XGetInputFocus(display, &focused, &fallback);
    // Without a window manager, keys go to whichever window is under the pointer.
    return focused == window || focused == PointerRoot;
}

} // namespace

Focus::Focus(Display* display, ::Window window, Keyboard& keyboard) : m_keyboard(keyboard) {
    if (!hasInputFocus(display, window)) {
        m_lostAt = currentTime() + longestWaitForFirstFocus;
    }
}

void Focus::follow(const XFocusChangeEvent& event, EventQueue& events) {
    if (event.detail == NotifyPointer) {
        return; // The mouse merely rests here while focus moves between others.
    }
    const bool isGrab = event.type == FocusOut && event.mode == NotifyGrab;
    if (isGrab && m_isHeld && !m_keyboard.holdsAltOrSuper()) {
        m_lostAt = currentTime() + longestHarmlessGrab;
    } else {
        set(event.type == FocusIn, events);
    }
}

void Focus::settleDoubt(EventQueue& events) {
    if (!m_lostAt) {
        return;
    }
    if (m_keyboard.pollDuringGrab(events) == Keyboard::Grab::ForMediaKey) {
        m_lostAt = currentTime() + longestHarmlessGrab;
    } else if (!isBefore(currentTime(), *m_lostAt)) {
        set(false, events);
    }
}

void Focus::set(bool isHeld, EventQueue& events) {
    m_lostAt.reset();
    if (isHeld != m_isHeld) {
        m_isHeld = isHeld;
        events.add(FocusChanged{isHeld});
    }
    if (!isHeld) {
        m_keyboard.releaseAll(events);
    }
}

} // namespace engine::x11
