#pragma once

#include "screens/shell/frame_meter.hpp"
#include "screens/shell/hint_buttons.hpp"
#include "screens/shell/input_state.hpp"
#include "screens/shell/launch_options.hpp"
#include "screens/shell/memory.hpp"
#include "screens/shell/notices.hpp"
#include "screens/shell/presentation.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/screen_keyboard.hpp"
#include "screens/shell/services.hpp"
#include "screens/shell/trail.hpp"
#include "view/panels/hints.hpp"
#include "view/scene/backdrop.hpp"
#include "view/sound/sounds.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace screens {

/// The whole game behind the window: events go in, and a canvas comes out. It needs no OpenGL.
class App {
public:
    /// Every part must outlive the App.
    struct Parts {
        engine::Window& window;
        engine::ALHelper& audio;
        view::Sounds& sounds;
        view::Art& art;
        profile::Profile& profile;
        /// Takes warnings and the debug log, a line at a time.
        std::function<void(std::string_view)> report;
    };

    App(const Parts& parts, Launch options, Millis now);

    // These four do as those of engine::Game.
    void handle(const Event& event);
    Millis update(Millis now);
    void draw(Canvas& canvas) const;
    void close();

    [[nodiscard]] const view::Backdrop& backdrop() const { return m_presentation.backdrop(); }
    [[nodiscard]] const Screen& screen() const { return m_screens.current(); }

private:
    bool takeClickOnTop(Vec2 point);
    void dispatch(const Event& event);
    void giveToScreen(const Event& event);
    void takeDrop(const Event& event);
    void note(const Event& event);
    [[nodiscard]] view::HintBar hintBar() const;
    void showNotices();
    std::unique_ptr<Screen> makeScreen(const Route& route, Millis now);
    /// Returns how much of a new screen is still hidden, from 1 to 0.
    [[nodiscard]] float veil() const;

    void tell(const std::string& message);
    void log(std::string_view line) const;

    engine::ALHelper& m_audio;
    std::function<void(std::string_view)> m_report;
    session::Launcher m_launcher;
    learn::Learner m_learner;
    Launch m_launch;
    session::Keymap m_keymap;
    InputState m_input;
    Memory m_memory;
    Services m_services;
    Presentation m_presentation;
    std::optional<Millis> m_screenShownAt;
    Trail m_trail;
    HintButtons m_hintButtons;
    std::optional<ScreenKeyboard> m_keyboard;
    Notices m_notices;
    std::optional<FrameMeter> m_frameMeter;
    engine::ScreenHost<Route, Screen> m_screens;
};

} // namespace screens
