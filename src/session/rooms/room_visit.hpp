#pragma once

#include "session/keymap.hpp"
#include "session/rooms/hosting.hpp"
#include "session/rooms/match_keeper.hpp"
#include "session/rooms/room_client.hpp"

#include <deque>

namespace session {

/// This machine's stay in a room: a client for each person at it, their replays, and the room
/// itself if it runs here. Every match is played in one, whoever the opponents are.
///
/// A room without a socket has a clock of its own, which can be paused. Its time is all that the
/// room and the games in it ever see, so they need to know nothing of pauses.
class RoomVisit {
public:
    // The profile must outlive the visit. What needs a socket throws std::runtime_error.

    /// Opens a room without a socket or a lobby, and begins a match in it. That is against the
    /// bot of the options or, if there is none, between two people at this machine.
    RoomVisit(profile::Profile& profile, const room::Room::Options& options, Millis now);
    /// Opens a room with a lobby.
    RoomVisit(profile::Profile& profile, const std::string& name,
              const room::Room::Options& options, const std::optional<net::Address>& listening,
              Millis now);
    /// Calls a room elsewhere. If that makes a new room on a server, it gets these rules.
    RoomVisit(profile::Profile& profile, const std::string& name, net::Address address,
              bool watches, room::Rules rules);

    RoomVisit(const RoomVisit&) = delete;
    RoomVisit& operator=(const RoomVisit&) = delete;
    ~RoomVisit();

    /// Returns the longest delay until the next call.
    Millis update(Millis now);
    /// Advances the room's clock to a moment of the machine's, and returns its time.
    Millis roomTimeAt(Millis at);

    /// Lets go of every key and, if the room has no socket, stops its clock.
    void pause(Millis at);
    void resume(Millis at);

    [[nodiscard]] bool isOffline() const { return m_clock.has_value(); }
    [[nodiscard]] bool hasLobby() const { return m_hasLobby; }
    [[nodiscard]] bool isPaused() const { return m_clock && m_clock->phase() == Phase::Paused; }
    /// Returns the number that a countdown shows, which is 0 outside one.
    [[nodiscard]] int beat() const;
    /// There must be a match.
    [[nodiscard]] Occasion occasion() const;

    /// The first person is the one whose home this is. Of two, that is the one on the left.
    [[nodiscard]] RoomClient& client() { return m_clients.front(); }
    [[nodiscard]] std::size_t people() const { return m_clients.size(); }
    /// This is the match as one person has it. It is null before the first.
    [[nodiscard]] RoomMatch* match(std::size_t person = 0) const {
        return m_clients.at(person).match();
    }
    /// This is null unless that person has a game to play.
    [[nodiscard]] Session* sessionOf(std::size_t person) const;

    /// This is the bot that the room was opened to play against.
    [[nodiscard]] const std::optional<bot::Contender>& opponent() const { return m_opponent; }
    /// This is null if the room runs elsewhere.
    [[nodiscard]] Hosting* hosting() const { return m_hosting.get(); }
    /// Returns the invitation for someone who can call the room at this address. By default, that
    /// is where this machine has called it or, if it runs here, its address on the local network.
    [[nodiscard]] net::Address
    invitation(const std::optional<net::Address>& place = std::nullopt) const;

private:
    RoomVisit(profile::Profile& profile, const room::Room::Options& options,
              const std::optional<net::Address>& listening, Millis now);

    RoomClient::Setup setupFor(const std::string& name);
    [[nodiscard]] std::vector<Session*> sessions() const;
    void updateClients();
    void arriveAtServer();
    void halt();
    [[nodiscard]] rules::Time timeThatBotsAllow() const;

    profile::Profile& m_profile;
    net::Address m_address;
    bool m_hasLobby = true;
    std::optional<bot::Contender> m_opponent;
    room::Rules m_rulesForNewRoom;
    bool m_hasArrived = false;
    net::Key m_key;
    std::optional<PlayClock> m_clock;
    Millis m_roomTime = 0;
    MatchKeeper m_keeper{m_profile};
    std::unique_ptr<Hosting> m_hosting;
    std::deque<RoomClient> m_clients;
};

} // namespace session
