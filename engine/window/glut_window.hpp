#pragma once

#include "engine/window/run.hpp"

namespace engine {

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
