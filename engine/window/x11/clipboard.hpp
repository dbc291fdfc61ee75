#pragma once

#include <X11/Xlib.h>

#include <array>
#include <cstdint>
#include <string>

namespace engine::x11 {

/// X has no store for copied text: whoever copied it hands it to each program that asks.
class Clipboard {
public:
    Clipboard(Display* display, ::Window window);

    void copy(std::string text);
    void serve(const XSelectionRequestEvent& request) const;

    void requestPaste() const;
    /// Returns an empty text if there is none, or more than fits into one reply.
    [[nodiscard]] std::string receive(const XSelectionEvent& reply) const;

private:
    enum AtomIndex : std::uint8_t { Selection, Targets, Utf8, AtomCount };

    Display* m_display;
    ::Window m_window;
    std::array<Atom, AtomCount> m_atoms{};
    std::string m_text;
};

} // namespace engine::x11
