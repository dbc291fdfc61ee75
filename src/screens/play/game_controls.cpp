#include "screens/play/game_controls.hpp"

#include "screens/shell/key_names.hpp"

#include <cmath>

namespace screens {

GameControls::GameControls(Services& services)
    : m_services(services), m_session(services.current.session()),
      m_controller(m_session, services.profile.settings()) {}

void GameControls::resume(Millis at) {
    m_session.resume(at);
    for (const Key key : m_services.input.keys.inOrder()) {
        m_controller.takeOver(key, at);
    }
}

void GameControls::pause(Millis at) {
    m_session.pause(at);
    // The releases will go to a menu or to another window.
    m_controller.forgetKeys();
    m_countdown.skipTo(beat());
}

std::optional<profile::Command> GameControls::press(const engine::KeyDown& down, Millis at) {
    const Key key = playKeyOf(m_services, down);
    if (const std::optional<profile::Command> bound = m_controller.press(key, at, down.pad)) {
        return bound;
    }
    const std::optional<profile::Command> fixed =
        m_services.keymap.commandOf(key, session::Occasion::of(m_session));
    if (fixed) {
        m_controller.tap(*fixed, at);
    }
    return fixed;
}

std::optional<profile::Command> GameControls::release(const engine::KeyUp& up, Millis at) {
    return m_controller.release(up.key, at, up.pad);
}

std::optional<profile::Command> GameControls::commandOf(const engine::KeyDown& down) const {
    return m_controller.commandOf(playKeyOf(m_services, down));
}

int GameControls::beat() const {
    return static_cast<int>(std::ceil(m_session.clock().beatsLeft()));
}

} // namespace screens
