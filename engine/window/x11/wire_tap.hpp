#pragma once

#include "engine/window/server_clock.hpp"

#include <X11/Xlib.h>

#include <deque>
#include <optional>
#include <vector>

namespace engine::x11 {

/// Copies the events that GLUT drops or garbles, as Xlib reads them from the connection.
/// Xlib's hooks carry no context, so there can be only one tap at a time.
class WireTap {
public:
    WireTap(Display* display, ::Window window);
    WireTap(const WireTap&) = delete;
    WireTap& operator=(const WireTap&) = delete;
    ~WireTap();

    /// The copies of the events that GLUT has read past. Holding back the others keeps keys in
    /// order with the mouse, which comes through GLUT.
    std::vector<XEvent> take();
    [[nodiscard]] bool isEmpty() const { return m_copies.empty(); }
    /// Returns the time on the clock of currentTime(), if the server has stamped the event.
    [[nodiscard]] std::optional<Millis> timeOf(const XEvent& event) const;

    /// Only Xlib's hook calls this.
    void keep(const XEvent& event);

private:
    Display* m_display;
    std::deque<XEvent> m_copies;
    ServerClock m_clock;
};

} // namespace engine::x11
