#include "engine/window/x11/clipboard.hpp"

#include <X11/Xatom.h>

namespace engine::x11 {

Clipboard::Clipboard(Display* display, ::Window window) : m_display(display), m_window(window) {
    std::array<const char*, AtomCount> names{"CLIPBOARD", "TARGETS", "UTF8_STRING"};
    XInternAtoms(display, const_cast<char**>(names.data()), AtomCount, False, m_atoms.data());
}

void Clipboard::copy(std::string text) {
    m_text = std::move(text);
    XSetSelectionOwner(m_display, m_atoms[Selection], m_window, CurrentTime);
}

void Clipboard::serve(const XSelectionRequestEvent& request) const {
    // An old program names no property, and expects the answer under the target.
    const Atom property = request.property == None ? request.target : request.property;
    XEvent reply{};
    reply.xselection = {
        SelectionNotify, 0,        True,        m_display, request.requestor, request.selection,
        request.target,  property, request.time};
    const auto give = [&](Atom type, int bits, const void* data, std::size_t count) {
        XChangeProperty(m_display, request.requestor, property, type, bits, PropModeReplace,
                        static_cast<const unsigned char*>(data), static_cast<int>(count));
    };
    if (request.target == m_atoms[Targets]) {
        give(XA_ATOM, 32, &m_atoms[Targets], 2);
    } else if (request.target == m_atoms[Utf8]) {
        give(request.target, 8, m_text.data(), m_text.size());
    } else {
        reply.xselection.property = None;
    }
    XSendEvent(m_display, request.requestor, False, NoEventMask, &reply);
}

void Clipboard::requestPaste() const {
    XConvertSelection(m_display, m_atoms[Selection], m_atoms[Utf8], m_atoms[Selection], m_window,
                      CurrentTime);
}

std::string Clipboard::receive(const XSelectionEvent& reply) const {
    constexpr long mostWords = 1 << 18;
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long bytesLeft = 0;
    unsigned char* data = nullptr;
    if (reply.property != None) {
        XGetWindowProperty(m_display, m_window, reply.property, 0, mostWords, True, AnyPropertyType,
                           &type, &bits, &count, &bytesLeft, &data);
    }
    std::string text = bits == 8 && bytesLeft == 0 ? std::string(data, data + count) : "";
    XFree(data);
    return text;
}

} // namespace engine::x11
