#pragma once

#include "session/controller.hpp"
#include "session/rooms/hosting.hpp"
#include "session/rooms/match_keeper.hpp"
#include "session/rooms/room_guest.hpp"

namespace session {

/// The player's stay in a room: their keys, their replays, and the room itself if it runs here.
class RoomVisit {
public:
    /// Both throw std::runtime_error with a sentence. The profile must outlive the visit.
    RoomVisit(profile::Profile& profile, const std::string& name,
              const room::Room::Options& options, const std::optional<net::Address>& listening,
              Millis now);
    RoomVisit(profile::Profile& profile, const std::string& name, net::Address address,
              bool watches);

    RoomVisit(const RoomVisit&) = delete;
    RoomVisit& operator=(const RoomVisit&) = delete;
    ~RoomVisit();

    /// Returns the longest delay until the next call.
    Millis update(Millis now);

    void press(engine::Key key, Millis at);
    void release(engine::Key key, Millis at);
    void letGoOfKeys(Millis at);

    /// Only a room without a socket stands still.
    void setPaused(bool isPaused) { m_isPaused = isPaused && isOffline(); }

    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] bool isOffline() const { return m_hosting && !m_hosting->listening(); }

    [[nodiscard]] RoomGuest& guest() { return m_guest; }

    /// This is null if the room runs elsewhere.
    [[nodiscard]] Hosting* hosting() const { return m_hosting.get(); }

    /// This is where that room was called.
    [[nodiscard]] const net::Address& address() const { return m_address; }

private:
    RoomGuest::Setup setupFor(const std::string& name, bool watches);

    /// The room's time leaves out the pauses.
    [[nodiscard]] Millis inRoom(Millis at) const {
        return (m_isPaused ? m_now : at) - m_timePaused;
    }

    /// This is null unless the player has a game to play.
    Controller* controller();

    profile::Profile& m_profile;
    net::Address m_address;
    Millis m_now = 0;
    Millis m_timePaused = 0;
    bool m_isPaused = false;
    MatchKeeper m_keeper;
    std::unique_ptr<Hosting> m_hosting;
    std::optional<Controller> m_controller;
    RoomGuest m_guest;
};

} // namespace session
