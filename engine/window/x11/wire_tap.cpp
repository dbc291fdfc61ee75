#include "engine/window/x11/wire_tap.hpp"

#include <X11/Xlibint.h>
// That header's macros would break the standard library's.
#undef min
#undef max

#include <algorithm>
#include <array>

namespace engine::x11 {
namespace {

constexpr std::array tappedTypes{KeyPress,        KeyRelease,     FocusIn,       FocusOut,
                                 KeymapNotify,    PropertyNotify, DestroyNotify, SelectionRequest,
                                 SelectionNotify, ClientMessage};

WireTap* activeTap = nullptr;
std::array<Bool (*)(Display*, XEvent*, xEvent*), LASTEvent> xlibDecoders{};

/// Runs with the display locked, so it must not call Xlib.
Bool decodeAndCopy(Display* display, XEvent* event, xEvent* wire) noexcept {
    constexpr unsigned sentByClient = 0x80;
    const Bool decoded = xlibDecoders[wire->u.u.type & ~sentByClient](display, event, wire);
    if (decoded == True && activeTap != nullptr) {
        activeTap->keep(*event);
    }
    return decoded;
}

std::size_t countTappedInXlibQueue(Display* display) {
    const auto countAndLeave = [](Display* /*display*/, XEvent* event, XPointer count) -> Bool {
        *reinterpret_cast<std::size_t*>(count) += std::ranges::count(tappedTypes, event->type);
        return False;
    };
    std::size_t count = 0;
    XEvent unused;
    XCheckIfEvent(display, &unused, countAndLeave, reinterpret_cast<XPointer>(&count));
    return count;
}

std::optional<Millis> serverStampOf(const XEvent& event) {
    if (event.xany.send_event == True) {
        return std::nullopt; // Another program made it up, time and all.
    }
    switch (event.type) {
    case KeyPress:
    case KeyRelease: return static_cast<Millis>(event.xkey.time);
    case PropertyNotify: return static_cast<Millis>(event.xproperty.time);
    default: return std::nullopt;
    }
}

} // namespace

WireTap::WireTap(Display* display, ::Window window) : m_display(display) {
    activeTap = this;
    for (const int type : tappedTypes) {
        xlibDecoders[type] = XESetWireToEvent(display, type, decodeAndCopy);
    }
    XWindowAttributes attributes;
    XGetWindowAttributes(display, window, &attributes);
    XSelectInput(display, window,
                 attributes.your_event_mask | FocusChangeMask | KeymapStateMask |
                     PropertyChangeMask);
}

WireTap::~WireTap() {
    activeTap = nullptr;
}

void WireTap::keep(const XEvent& event) {
    m_copies.push_back(event);
    if (const auto stamp = serverStampOf(event)) {
        m_clock.observe(*stamp, ServerClock::uptime());
    }
}

std::vector<XEvent> WireTap::take() {
    if (m_copies.empty()) {
        return {};
    }
    const std::size_t unread = countTappedInXlibQueue(m_display);
    const auto end = m_copies.end() - static_cast<long>(std::min(unread, m_copies.size()));
    std::vector<XEvent> taken(m_copies.begin(), end);
    m_copies.erase(m_copies.begin(), end);
    return taken;
}

std::optional<Millis> WireTap::timeOf(const XEvent& event) const {
    const auto stamp = serverStampOf(event);
    if (!stamp) {
        return std::nullopt;
    }
    const Millis age = m_clock.ageOf(*stamp, ServerClock::uptime());
    return currentTime() - age;
}

} // namespace engine::x11
