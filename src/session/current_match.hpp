#pragma once

#include "bot/contender.hpp"
#include "profile/history/game_file.hpp"
#include "profile/profile.hpp"
#include "session/match_session.hpp"

namespace session {

/// Of two players at this machine.
inline const rules::BySeat<std::string> seatNames{"Player 1", "Player 2"};

/// The match in progress or just ended, its replay on disk, and the connection that it is played
/// over. The profile must outlive it.
class CurrentMatch {
public:
    /// With a seed, every match has that one.
    CurrentMatch(profile::Profile& profile, std::optional<std::uint64_t> seed)
        : m_profile(profile), m_seed(seed) {}
    CurrentMatch(const CurrentMatch&) = delete;
    CurrentMatch& operator=(const CurrentMatch&) = delete;
    ~CurrentMatch() { leave(); }

    /// Against a bot or, without one, a second player here.
    void start(std::optional<bot::Contender> opponent, Millis now);
    /// The match begins when the host accepts.
    void connect(std::unique_ptr<net::Link> link, net::Peer::Role role, const std::string& name);
    void accept(Millis now);
    /// Over the network it begins once both have asked.
    void askForRematch(Millis now);
    /// Stores the match, and closes any connection.
    void leave();

    /// Returns the delay until the next call.
    Millis update(Millis now);

    [[nodiscard]] MatchSession* session() { return m_session ? &*m_session : nullptr; }
    [[nodiscard]] net::Peer* peer() { return m_peer ? &*m_peer : nullptr; }
    [[nodiscard]] const std::optional<bot::Contender>& opponent() const { return m_opponent; }
    [[nodiscard]] bool hasTwoPlayersHere() const { return !m_opponent && !m_peer; }

private:
    [[nodiscard]] replay::MatchHeader headerFor(rules::BySeat<std::string> names) const;
    void open(const replay::MatchHeader& header, Occupant other, Millis now);
    void store();
    void archive();

    profile::Profile& m_profile;
    std::optional<std::uint64_t> m_seed;
    std::optional<bot::Contender> m_opponent;
    std::optional<net::Peer> m_peer;
    std::optional<MatchSession> m_session;
    /// In the profile's store. Null once the match has been archived.
    profile::GameFile* m_file = nullptr;
};

} // namespace session
