#pragma once

#include "engine/core/game.hpp"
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

    /// Does the work of Game::draw. It draws only what differs from the last canvas, where it can.
    std::vector<Area> present(Canvas canvas, LastPicture last);

private:
    class Batch;
    std::unique_ptr<Batch> m_batch;
};

} // namespace engine
