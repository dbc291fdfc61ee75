#pragma once

#include "screens/shell/context.hpp"
#include "screens/shell/frame_meter.hpp"
#include "screens/shell/notices.hpp"
#include "screens/shell/presentation.hpp"

namespace screens {

/// The whole game behind the window: events go in, and a canvas comes out. It needs no OpenGL.
class App {
public:
    /// All of them must outlive the App.
    struct Parts {
        engine::Window& window;
        engine::ALHelper& audio;
        view::Sounds& sounds;
        view::Art& art;
        profile::Profile& profile;
        /// Takes warnings and the debug log, a line at a time.
        std::function<void(std::string_view)> report;
    };

    App(const Parts& parts, const Launch& launch, Millis now);

    // As in engine::Game.
    void handle(const Event& event);
    Millis update(Millis now);
    void draw(Canvas& canvas) const;
    void close();

private:
    std::unique_ptr<Screen> makeScreen(Next next, Millis now);
    Next firstScreen();
    /// How much of a new screen is still hidden, from 1 to 0.
    [[nodiscard]] float veil() const;
    bool isInMatch();
    void tell(const std::string& message);
    void log(std::string_view line) const;

    engine::ALHelper& m_audio;
    std::function<void(std::string_view)> m_report;
    session::CurrentGame m_current;
    session::CurrentMatch m_match;
    Context m_context;
    Presentation m_presentation;
    std::optional<Millis> m_screenShownAt;
    Notices m_notices;
    std::optional<FrameMeter> m_frameMeter;
    engine::ScreenHost<Next> m_screens;
};

} // namespace screens
