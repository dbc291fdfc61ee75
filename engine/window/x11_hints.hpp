#pragma once

#include "engine/window/run.hpp"

#include <X11/Xlib.h>

#include <array>
#include <cstdint>

namespace engine::x11 {

/// What the window and the window manager tell each other.
class Hints {
public:
    /// Sets the class, the title, the icon and the smallest size.
    Hints(Display* display, ::Window window, const WindowOptions& options);

    void requestFullScreen(bool fullScreen);
    /// Asks the server: GLUT's own idea is wrong once the desktop has made the change.
    [[nodiscard]] bool isFullScreen() const;
    [[nodiscard]] bool mayChangeFullScreen(const XPropertyEvent& event) const;

private:
    enum AtomIndex : std::uint8_t { Title, Utf8, Icon, State, FullScreen, AtomCount };

    void setNames(const WindowOptions& options);
    void setIcon(const std::vector<std::uint8_t>& rgba);
    void setSmallestSize(int width, int height);

    Display* m_display;
    ::Window m_window;
    std::array<Atom, AtomCount> m_atoms{};
};

} // namespace engine::x11
