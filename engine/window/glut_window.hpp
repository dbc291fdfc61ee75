#pragma once

#include "engine/window/run.hpp"

#include <string_view>

namespace engine {

/// The cause of a WindowError.
inline constexpr std::string_view glutIsNotForX11 =
    "this system's freeglut was built for Wayland or EGL, and the window needs one built for X11, "
    "which also runs under XWayland";

/// GLUT itself and its one window, with a current OpenGL 3.3 core context.
class GlutWindow {
public:
    /// Throws WindowError.
    explicit GlutWindow(const WindowOptions& options);
    GlutWindow(const GlutWindow&) = delete;
    GlutWindow& operator=(const GlutWindow&) = delete;
    ~GlutWindow();
};

} // namespace engine
