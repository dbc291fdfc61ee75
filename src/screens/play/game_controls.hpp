#pragma once

#include "screens/play/countdown_sound.hpp"
#include "screens/shell/services.hpp"
#include "session/controller.hpp"

#include <optional>

namespace screens {

/// Joins the window's keys and the countdown's sounds to the current session, for the screen of a
/// solo game.
class GameControls {
public:
    explicit GameControls(Services& services);

    /// Sets the session going, with the keys that are down at this moment.
    void resume(Millis at);
    void pause(Millis at);

    /// Both return the key's command, so that the screen can deal with Pause, Restart and Hint.
    std::optional<profile::Command> press(const engine::KeyDown& down, Millis at);
    std::optional<profile::Command> release(const engine::KeyUp& up, Millis at);
    /// Returns the command that a press stands for, without performing it.
    [[nodiscard]] std::optional<profile::Command> commandOf(const engine::KeyDown& down) const;

    /// The number that the countdown shows, which is 0 outside a countdown.
    [[nodiscard]] int beat() const;
    void soundCountdown() { m_countdown.follow(beat(), m_services.sounds); }

private:
    Services& m_services;
    session::Session& m_session;
    session::Controller m_controller;
    CountdownSound m_countdown;
};

} // namespace screens
