#include "engine/window/x11/hints.hpp"

#include <X11/Xatom.h>

#include <algorithm>
#include <span>

namespace engine::x11 {

Hints::Hints(Display* display, ::Window window, const std::string& title)
    : m_display(display), m_window(window) {
    std::array<const char*, AtomCount> names{"_NET_WM_NAME", "UTF8_STRING", "_NET_WM_STATE",
                                             "_NET_WM_STATE_FULLSCREEN"};
    XInternAtoms(display, const_cast<char**>(names.data()), AtomCount, False, m_atoms.data());
    XChangeProperty(m_display, m_window, m_atoms[Title], m_atoms[Utf8], 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(title.data()),
                    static_cast<int>(title.size()));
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
