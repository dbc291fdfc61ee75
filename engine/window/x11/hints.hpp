#pragma once

#include <X11/Xlib.h>

#include <array>
#include <cstdint>
#include <string>

namespace engine::x11 {

/// What the window and the window manager tell each other.
class Hints {
public:
    /// Sets the title again, since GLUT labels it as Latin-1.
    Hints(Display* display, ::Window window, const std::string& title);

    void requestFullScreen(bool fullScreen);
    /// Asks the server: GLUT's own idea is wrong once the desktop has made the change.
    [[nodiscard]] bool isFullScreen() const;
    [[nodiscard]] bool mayChangeFullScreen(const XPropertyEvent& event) const;

private:
    enum AtomIndex : std::uint8_t { Title, Utf8, State, FullScreen, AtomCount };

    Display* m_display;
    ::Window m_window;
    std::array<Atom, AtomCount> m_atoms{};
};

} // namespace engine::x11
