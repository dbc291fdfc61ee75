#pragma once

#include "engine/core/game.hpp"
#include "engine/gl/gl_helper.hpp"

namespace engine {

/// A game that draws by filling a canvas of the window's size, and needs to know no OpenGL.
class CanvasGame : public Game {
public:
    void handle(const Event& event) final {
        if (const auto* const size = event.as<Resized>()) {
            m_size = Vec2(std::max(size->width, 1), std::max(size->height, 1));
        }
        react(event);
    }

    std::vector<Area> draw(LastPicture last) final {
        Canvas canvas(m_size);
        paint(canvas);
        return m_gl.present(std::move(canvas), last);
    }

private:
    virtual void react(const Event& event) = 0;
    /// The whole picture, every time. Only what has changed reaches the screen.
    virtual void paint(Canvas& canvas) const = 0;

    GLHelper m_gl;
    Vec2 m_size{1, 1};
};

} // namespace engine
