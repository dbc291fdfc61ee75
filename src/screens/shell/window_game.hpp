#pragma once

#include "engine/core/game.hpp"
#include "engine/gl/canvas_game.hpp"
#include "screens/shell/app.hpp"

namespace screens {

/// Puts the App on screen.
class WindowGame final : public engine::CanvasGame {
public:
    WindowGame(const App::Parts& parts, const Launch& launch)
        : m_app(parts, launch, engine::currentTime()) {}

    Millis update(Millis now) override { return m_app.update(now); }
    void close() override { m_app.close(); }

private:
    void react(const Event& event) override { m_app.handle(event); }
    void paint(Canvas& canvas) const override { m_app.draw(canvas); }

    App m_app;
};

} // namespace screens
