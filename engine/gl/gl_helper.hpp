#pragma once

#include "engine/gl/canvas.hpp"

#include <memory>

namespace engine {

/// Shows canvases through OpenGL 3.3, whose context must be current for as long as this lives.
class GLHelper {
public:
    GLHelper();
    GLHelper(const GLHelper&) = delete;
    GLHelper& operator=(const GLHelper&) = delete;
    ~GLHelper();

    /// Made for Game::draw: a canvas that equals the last one is drawn only if `pictureLost`.
    /// Returns whether it drew.
    bool present(Canvas canvas, bool pictureLost);

private:
    class Batch;
    std::unique_ptr<Batch> m_batch;
    Canvas m_shown{{0, 0}};
};

} // namespace engine
