#pragma once

#include "profile/settings/settings.hpp"
#include "session/session.hpp"

#include <map>
#include <optional>
#include <utility>

namespace session {

/// Plays a session by the player's bindings. If two people share this machine, each has half of the
/// keyboard, and the one on the right has the first gamepad. The session and the settings must
/// outlive the controller.
class Controller {
public:
    Controller(Session& session, const profile::Settings& settings)
        : m_session(session), m_settings(settings) {}

    /// Both return the key's command, so that the caller can deal with Pause, Restart and Hint.
    /// `pad` is the number of the gamepad that the key is on.
    std::optional<profile::Command> press(engine::Key key, Millis at, int pad = 0);
    std::optional<profile::Command> release(engine::Key key, Millis at, int pad = 0);
    /// This is for a key that is down already. It does nothing unless the key acts while held.
    void takeOver(engine::Key key, Millis at);
    /// This is for input that reports no releases, and for commands that cannot be bound.
    void tap(profile::Command command, Millis at);
    /// Call this when the keys have gone elsewhere for a while, as to a menu.
    void forgetKeys() { m_down.clear(); }

    [[nodiscard]] std::optional<profile::Command> commandOf(engine::Key key) const;

private:
    struct Meaning {
        rules::Seat seat;
        profile::Command command;

        bool operator==(const Meaning&) const = default;
    };

    [[nodiscard]] std::optional<Meaning> meaningOf(engine::Key key, int pad) const;

    Session& m_session;
    const profile::Settings& m_settings;
    /// These are the keys that are down, each with its gamepad.
    std::map<std::pair<engine::Key, int>, Meaning> m_down;
};

/// Whether two people play at this machine.
bool sharesKeyboard(const replay::Header& header);

} // namespace session
