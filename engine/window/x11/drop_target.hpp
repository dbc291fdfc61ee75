#pragma once

#include <X11/Xlib.h>

#include <array>
#include <cstdint>

namespace engine::x11 {

/// Takes files that are dragged onto the window, by the XDND protocol. Their names come as a
/// selection, like pasted text.
class DropTarget {
public:
    DropTarget(Display* display, ::Window window);

    void answer(const XClientMessageEvent& message);
    [[nodiscard]] bool isDrop(const XSelectionEvent& reply) const {
        return reply.selection == m_atoms[Selection];
    }
    /// Tells the program that the files came from that they have been taken.
    void finish() const;

private:
    enum AtomIndex : std::uint8_t {
        Aware,
        Position,
        Answer,
        Drop,
        Finished,
        Selection,
        ActionCopy,
        UriList,
        AtomCount
    };

    void tellSource(AtomIndex kind, const std::array<long, 4>& details) const;

    Display* m_display;
    ::Window m_window;
    std::array<Atom, AtomCount> m_atoms{};
    ::Window m_source = None;
};

} // namespace engine::x11
