#pragma once

#include "bot/pilot.hpp"
#include "engine/core/simulation.hpp"
#include "net/v1/peer.hpp"
#include "replay/match_recorder.hpp"
#include "session/session.hpp"

#include <utility>

namespace session {

/// Who plays in a seat: a person here, a bot, or a peer that must outlive the session.
using Occupant = std::variant<rules::Handling, bot::Pilot, net::Peer*>;

/// A match in real time, whoever plays in it.
class MatchSession {
public:
    enum class Phase : std::uint8_t { Countdown, Running, Paused, BetweenRounds, Over };

    MatchSession(const replay::MatchHeader& header, rules::BySeat<Occupant> occupants, Millis now);

    /// For a person's seat. A direction that is held through a countdown acts when it ends.
    void strike(rules::Seat seat, rules::Action action, bool pressed, Millis at);
    /// Also gives a bot its slice of thought, and trades moves with a peer.
    void update(Millis now);
    /// A network match goes on; only the keys are let go.
    void pause(Millis at);
    void resume(Millis at);
    /// Against a peer, that forfeits a match that is still open.
    void leave();

    rules::BySeat<rules::Events> takeEvents() { return std::exchange(m_events, {}); }
    [[nodiscard]] Phase phase() const { return match().winner() ? Phase::Over : m_phase; }
    /// As in Session.
    [[nodiscard]] float countdownBeats() const;
    [[nodiscard]] bool isThinking() const;
    /// Null in a match on this machine.
    [[nodiscard]] net::Peer* peer() const { return m_peer; }
    /// Why it was forfeited, if it was.
    [[nodiscard]] const std::string& trouble() const { return m_trouble; }

    [[nodiscard]] const rules::Match& match() const { return m_recorder.match(); }
    [[nodiscard]] const replay::MatchHeader& header() const { return m_recorder.header(); }
    [[nodiscard]] replay::MatchRecorder& recorder() { return m_recorder; }

private:
    void enter(Phase phase, Millis at);
    void advanceTo(Millis now);
    void beginRunning(Millis at);
    void letBotsPlay();
    void followRound(Millis now);
    void letGoOfKeys();
    void hearPeer(Millis now);
    void tellPeer(Millis now);
    void partFromPeer();
    [[nodiscard]] rules::Seat peerSeat() const { return rules::otherThan(header().own); }

    replay::MatchRecorder m_recorder;
    rules::BySeat<Occupant> m_occupants;
    net::Peer* m_peer = nullptr;
    rules::BySeat<rules::Events> m_events;
    rules::BySeat<std::vector<rules::Action>> m_held;
    std::string m_trouble;

    Phase m_phase = Phase::Countdown;
    int m_round = 0;
    Millis m_now;
    Millis m_phaseStart;
    Millis m_toldAt;
    /// The time in the round that everyone here has reached, or a bot is catching up with.
    rules::Time m_time = 0;
};

} // namespace session
