#pragma once

#include "profile/settings/settings.hpp"
#include "session/session.hpp"

#include <set>

namespace session {

/// Plays a session by the player's bindings. Both must outlive it.
class Controller {
public:
    Controller(Session& session, const profile::Settings& settings)
        : m_session(session), m_settings(settings) {}

    /// Returns the key's command, for the caller to deal with Pause and Restart.
    std::optional<profile::Command> press(engine::Key key, Millis at);
    std::optional<profile::Command> release(engine::Key key, Millis at);
    /// For a key that is down already: only one that acts by being held does anything.
    void takeOver(engine::Key key, Millis at);
    /// For a key that reports no release.
    void tap(profile::Command command, Millis at);

private:
    Session& m_session;
    const profile::Settings& m_settings;
    std::set<engine::Key> m_down;
};

} // namespace session
