#pragma once

#include "profile/settings/settings.hpp"
#include "session/session.hpp"

#include <map>
#include <optional>
#include <utility>

namespace session {

/// Plays a session by the player's bindings. The session and the settings must outlive it.
class Controller {
public:
    /// Each of two players at one machine has half of the keyboard, and the one on the right has
    /// the first gamepad. A player who is alone has the whole keyboard and every gamepad.
    Controller(Session& session, const profile::Settings& settings,
               profile::Device keys = profile::Device::Keyboard)
        : m_session(session), m_settings(settings), m_keys(keys) {}

    /// Both return the key's command, so that the caller can deal with Pause, Restart and Hint.
    /// `pad` is the number of the gamepad that the key is on.
    std::optional<profile::Command> press(engine::Key key, Millis at, int pad = 0);
    std::optional<profile::Command> release(engine::Key key, Millis at, int pad = 0);
    /// This is for a key that is down already. It does nothing unless the key acts while held.
    void takeOver(engine::Key key, Millis at, int pad = 0);
    /// This is for input that reports no releases, and for commands that cannot be bound.
    void tap(profile::Command command, Millis at);
    /// Call this when the keys have gone elsewhere for a while, as to a menu.
    void forgetKeys() { m_down.clear(); }

    [[nodiscard]] std::optional<profile::Command> commandOf(engine::Key key, int pad = 0) const;

private:
    Session& m_session;
    const profile::Settings& m_settings;
    profile::Device m_keys;
    /// These are the keys that are down, each with its gamepad.
    std::map<std::pair<engine::Key, int>, profile::Command> m_down;
};

} // namespace session
