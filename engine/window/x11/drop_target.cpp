#include "engine/window/x11/drop_target.hpp"

#include <X11/Xatom.h>

#include <algorithm>

namespace engine::x11 {

DropTarget::DropTarget(Display* display, ::Window window) : m_display(display), m_window(window) {
    std::array<const char*, AtomCount> names{"XdndAware",      "XdndPosition", "XdndStatus",
                                             "XdndDrop",       "XdndFinished", "XdndSelection",
                                             "XdndActionCopy", "text/uri-list"};
    XInternAtoms(display, const_cast<char**>(names.data()), AtomCount, False, m_atoms.data());
    constexpr Atom protocolVersion = 5;
    XChangeProperty(display, window, m_atoms[Aware], XA_ATOM, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&protocolVersion), 1);
}

void DropTarget::answer(const XClientMessageEvent& message) {
    if (message.message_type == m_atoms[Position]) {
        m_source = message.data.l[0];
        tellSource(Answer, {/*accepts=*/1, 0, 0, static_cast<long>(m_atoms[ActionCopy])});
    } else if (message.message_type == m_atoms[Drop]) {
        m_source = message.data.l[0];
        XConvertSelection(m_display, m_atoms[Selection], m_atoms[UriList], m_atoms[Selection],
                          m_window, message.data.l[2]);
    }
}

void DropTarget::finish() const {
    tellSource(Finished, {/*succeeded=*/1, static_cast<long>(m_atoms[ActionCopy])});
}

void DropTarget::tellSource(AtomIndex kind, const std::array<long, 4>& details) const {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = m_source;
    event.xclient.message_type = m_atoms[kind];
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(m_window);
    std::ranges::copy(details, &event.xclient.data.l[1]);
    XSendEvent(m_display, m_source, False, NoEventMask, &event);
}

} // namespace engine::x11
