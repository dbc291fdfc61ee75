#pragma once

#include "engine/core/game.hpp"
#include "engine/gl/gl_helper.hpp"
#include "screens/app.hpp"

namespace screens {

/// Puts the App on screen.
class WindowGame final : public engine::Game {
public:
    WindowGame(const App::Parts& parts, const Launch& launch)
        : m_app(parts, launch, engine::currentTime()) {}

    void handle(const Event& event) override { m_app.handle(event); }
    Millis update(Millis now) override { return m_app.update(now); }
    std::vector<engine::Area> draw(engine::LastPicture last) override {
        return m_gl.present(m_app.draw(), last);
    }
    void close() override { m_app.close(); }

private:
    engine::GLHelper m_gl;
    App m_app;
};

} // namespace screens
