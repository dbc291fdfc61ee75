#pragma once

#include "session/controller.hpp"
#include "session/rooms/room_visit.hpp"

#include <span>

namespace session {

/// Hands the keys of this machine to whoever has a game to play in a room. A key that stays down
/// from one round into the next acts there too. The visit and the settings must outlive it.
class MatchControls {
public:
    MatchControls(RoomVisit& visit, const profile::Settings& settings)
        : m_visit(visit), m_settings(settings), m_controllers(visit.people()) {}

    void press(engine::Key key, Millis at, int pad = 0);
    void release(engine::Key key, Millis at, int pad = 0);
    /// This is for input that reports no releases. It goes to the first person.
    void tap(profile::Command command, Millis at);

    /// This must be called after each update of the visit, since that may begin a round.
    void update(Millis now) { catchUp(now); }

    void pause(Millis at);
    void resume(Millis at, std::span<const engine::Key> keysDown = {});

    /// A key that one of two people plays with is not the key to pause, whatever it is for one.
    [[nodiscard]] bool isKeyFor(profile::Command command, engine::Key key) const;

private:
    /// Returns the room's time, and the controllers are then those of the games in play.
    Millis catchUp(Millis at);

    RoomVisit& m_visit;
    const profile::Settings& m_settings;
    /// A person has one only while they have a game to play.
    std::vector<std::optional<Controller>> m_controllers;
    /// These are the keys that are down, each with its gamepad, in the order of their presses.
    std::vector<std::pair<engine::Key, int>> m_down;
};

} // namespace session
