#include "engine/window/x11_hints.hpp"

#include <X11/Xatom.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace engine::x11 {

Hints::Hints(Display* display, ::Window window, const WindowOptions& options)
    : m_display(display), m_window(window) {
    std::array<const char*, AtomCount> names{"_NET_WM_NAME", "UTF8_STRING", "_NET_WM_ICON",
                                             "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"};
    XInternAtoms(display, const_cast<char**>(names.data()), AtomCount, False, m_atoms.data());
    setNames(options);
    setSmallestSize(options.minWidth, options.minHeight);
    if (!options.icon.empty()) {
        setIcon(options.icon);
    }
}

void Hints::setNames(const WindowOptions& options) {
    std::string name = options.programName;
    XClassHint hint{name.data(), name.data()};
    XSetClassHint(m_display, m_window, &hint);
    XChangeProperty(m_display, m_window, m_atoms[Title], m_atoms[Utf8], 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(options.title.data()),
                    static_cast<int>(options.title.size()));
}

void Hints::setIcon(const std::vector<std::uint8_t>& rgba) {
    // Width, height and ARGB pixels. Xlib wants each 32-bit value in a long.
    const auto side = static_cast<unsigned long>(std::sqrt(rgba.size() / 4));
    std::vector<unsigned long> icon{side, side};
    for (std::size_t at = 0; at < side * side * 4; at += 4) {
        const auto channel = [&](int index) -> unsigned long { return rgba[at + index]; };
        icon.push_back(channel(3) << 24 | channel(0) << 16 | channel(1) << 8 | channel(2));
    }
    XChangeProperty(m_display, m_window, m_atoms[Icon], XA_CARDINAL, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(icon.data()),
                    static_cast<int>(icon.size()));
}

void Hints::setSmallestSize(int width, int height) {
    XSizeHints sizes{};
    sizes.flags = PMinSize;
    sizes.min_width = width;
    sizes.min_height = height;
    XSetWMNormalHints(m_display, m_window, &sizes);
}

void Hints::requestFullScreen(bool fullScreen) {
    constexpr long fromApplication = 1;
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = m_window;
    request.xclient.message_type = m_atoms[State];
    request.xclient.format = 32;
    request.xclient.data.l[0] = fullScreen ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(m_atoms[FullScreen]);
    request.xclient.data.l[3] = fromApplication;
    XSendEvent(m_display, XDefaultRootWindow(m_display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
}

bool Hints::isFullScreen() const {
    constexpr long mostStates = 64;
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long bytesLeft = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(m_display, m_window, m_atoms[State], 0, mostStates, False, XA_ATOM, &type,
                       &format, &count, &bytesLeft, &data);
    const std::span states(reinterpret_cast<const Atom*>(data), format == 32 ? count : 0);
    const bool fullScreen = std::ranges::count(states, m_atoms[FullScreen]) > 0;
    XFree(data);
    return fullScreen;
}

bool Hints::mayChangeFullScreen(const XPropertyEvent& event) const {
    return event.atom == m_atoms[State];
}

} // namespace engine::x11
