#include "session/match_session.hpp"

#include "bot/tbp/outside_bot.hpp"

#include <utility>

namespace session {
namespace {

using Cause = rules::Forfeit::Cause;
using rules::Seat;

constexpr Millis matchCountdown = 1500;
constexpr Millis betweenRounds = 1800;
/// A longer gap between two calls pauses a match on this machine.
constexpr Millis longestStall = 1000;
/// A bot that thinks slowly holds the clock up, rather than fall further behind.
constexpr rules::Time longestBotLag = 2000;
constexpr Millis betweenMessages = 40;

} // namespace

MatchSession::MatchSession(const replay::MatchHeader& header, rules::BySeat<Occupant> occupants,
                           Millis now)
    : m_recorder(header), m_occupants(std::move(occupants)), m_now(now), m_phaseStart(now),
      m_toldAt(now) {
    if (net::Peer** const peer = std::get_if<net::Peer*>(&m_occupants.at(peerSeat()))) {
        m_peer = *peer;
    }
}

void MatchSession::strike(Seat seat, rules::Action action, bool pressed, Millis at) {
    advanceTo(at);
    std::erase(m_held.at(seat), action);
    if (pressed && action <= rules::Action::SoftDrop) {
        m_held.at(seat).push_back(action);
    }
    if (phase() == Phase::Running) {
        m_recorder.player(seat).make(
            rules::KeyEvent{action, pressed ? rules::KeyChange::Press : rules::KeyChange::Release},
            m_events.at(seat));
    }
}

void MatchSession::update(Millis now) {
    hearPeer(now);
    advanceTo(now);
    if (phase() == Phase::Running) {
        letBotsPlay();
        for (const Seat seat : rules::seats) {
            if (m_peer == nullptr || seat != peerSeat()) {
                m_recorder.player(seat).takeGarbage(m_events.at(seat));
            }
        }
    }
    followRound(now);
    tellPeer(now);
}

void MatchSession::pause(Millis at) {
    advanceTo(at);
    letGoOfKeys();
    if (m_peer == nullptr && m_phase <= Phase::Running) {
        enter(Phase::Paused, at);
    }
}

void MatchSession::resume(Millis at) {
    advanceTo(at);
    if (m_phase == Phase::Paused) {
        enter(Phase::Countdown, at);
    }
}

void MatchSession::leave() {
    if (m_peer != nullptr) {
        m_peer->sendEntries(m_recorder.takeUnsent());
        m_peer->drop(match().winner() ? net::Goodbye::Left : net::Goodbye::Forfeited);
        m_recorder.forfeit({header().own, Cause::Left});
    }
}

float MatchSession::countdownBeats() const {
    return phase() == Phase::Countdown
               ? 3 - 3 * static_cast<float>(engine::elapsed(m_phaseStart, m_now)) / matchCountdown
               : 0;
}

bool MatchSession::isThinking() const {
    return phase() == Phase::Running &&
           std::ranges::any_of(m_occupants, [](const Occupant& occupant) {
               const auto* const pilot = std::get_if<bot::Pilot>(&occupant);
               return pilot != nullptr && pilot->isThinking();
           });
}

void MatchSession::enter(Phase phase, Millis at) {
    m_phase = phase;
    m_phaseStart = at;
}

void MatchSession::advanceTo(Millis now) {
    Millis span = engine::elapsed(m_now, now);
    m_now += span;
    if (span > longestStall && m_peer == nullptr && m_phase <= Phase::Running) {
        letGoOfKeys();
        enter(Phase::Paused, now);
    }
    if (phase() == Phase::Countdown && engine::elapsed(m_phaseStart, now) >= matchCountdown) {
        beginRunning(m_phaseStart + matchCountdown);
        span = engine::elapsed(m_phaseStart, now);
    }
    if (phase() != Phase::Running) {
        return;
    }
    const rules::Time slowest = std::min(match().game(0).time(), match().game(1).time());
    m_time = std::min(m_time + span,
                      slowest + (m_peer == nullptr ? longestBotLag : replay::longestLead));
    for (const Seat seat : rules::seats) {
        if (std::holds_alternative<rules::Handling>(m_occupants.at(seat))) {
            m_recorder.player(seat).letPass(m_time - std::min(m_time, match().game(seat).time()),
                                            m_events.at(seat));
        }
    }
}

void MatchSession::beginRunning(Millis at) {
    enter(Phase::Running, at);
    for (const Seat seat : rules::seats) {
        if (const auto* const handling = std::get_if<rules::Handling>(&m_occupants.at(seat))) {
            m_recorder.player(seat).make(*handling, m_events.at(seat));
            for (const rules::Action action : m_held.at(seat)) {
                m_recorder.player(seat).make(rules::KeyEvent{action, rules::KeyChange::Charged},
                                             m_events.at(seat));
            }
        } else if (std::holds_alternative<bot::Pilot>(m_occupants.at(seat))) {
            m_recorder.player(seat).make(bot::botHandling, m_events.at(seat));
        }
    }
}

void MatchSession::letBotsPlay() {
    const bot::Deadline deadline = bot::sliceFromNow();
    for (const Seat seat : rules::seats) {
        auto* const pilot = std::get_if<bot::Pilot>(&m_occupants.at(seat));
        try {
            for (auto player = m_recorder.player(seat);
                 pilot != nullptr && !match().isClosed() &&
                 pilot->step(player, m_time, m_events.at(seat), deadline);) {
            }
        } catch (const bot::BotFailure& failure) {
            m_recorder.forfeit({seat, failure.cause()});
            m_trouble = failure.what();
        }
    }
}

void MatchSession::followRound(Millis now) {
    if (m_phase != Phase::BetweenRounds && match().isRoundDecided()) {
        enter(Phase::BetweenRounds, now);
    }
    const bool leaves = m_phase == Phase::BetweenRounds &&
                        (match().winner() || engine::elapsed(m_phaseStart, now) >= betweenRounds);
    for (const Seat seat : rules::seats) {
        if (leaves && match().round() == m_round && (m_peer == nullptr || seat != peerSeat())) {
            m_recorder.player(seat).leaveRound();
        }
    }
    if (std::exchange(m_round, match().round()) != match().round()) {
        enter(Phase::Countdown, now);
        m_time = 0;
        m_events = {};
        for (Occupant& occupant : m_occupants) {
            if (auto* const pilot = std::get_if<bot::Pilot>(&occupant)) {
                pilot->reset();
            }
        }
    }
}

void MatchSession::letGoOfKeys() {
    for (const Seat seat : rules::seats) {
        m_held.at(seat).clear();
        for (int action = 0; action < rules::actionCount &&
                             std::holds_alternative<rules::Handling>(m_occupants.at(seat));
             ++action) {
            m_recorder.player(seat).make(
                rules::KeyEvent{static_cast<rules::Action>(action), rules::KeyChange::Release},
                m_events.at(seat));
        }
    }
}

void MatchSession::hearPeer(Millis now) {
    if (m_peer == nullptr || match().isClosed()) {
        return;
    }
    const std::string entries = m_peer->takeEntries();
    try {
        for (replay::ByteReader reader(entries); !reader.rest().empty();) {
            const replay::Entry entry = takeEntry(reader);
            if (entry.seat != peerSeat() || m_recorder.bytes().size() > (replay::maxMebibytes - 1)
                                                                            << 20) {
                throw replay::Error("has a move that is not the sender's to make");
            }
            m_recorder.obey(entry, m_events.at(entry.seat));
        }
    } catch (const replay::Error&) {
        m_peer->drop(net::Goodbye::BrokeRules);
    }
    const bool holdsUpPlay =
        m_phase == Phase::Running
            ? m_time >= match().game(peerSeat()).time() + replay::longestLead &&
                  !match().isRoundDecided()
            : engine::elapsed(m_phaseStart, now) > 2 * replay::longestLead &&
                  match().round() == m_round;
    if (holdsUpPlay && !match().isClosed()) {
        m_peer->drop(net::Goodbye::Silence);
    }
    if (m_peer->stage() == net::Peer::Stage::Closed && !match().winner()) {
        partFromPeer();
    }
}

void MatchSession::tellPeer(Millis now) {
    if (m_peer != nullptr &&
        (engine::elapsed(m_toldAt, now) >= betweenMessages || match().winner())) {
        m_peer->sendEntries(m_recorder.takeUnsent());
        m_toldAt = now;
    }
}

/// Both ends must blame the same seat, with no way left to talk it over.
void MatchSession::partFromPeer() {
    const auto [reason, byUs] = m_peer->parting().value();
    m_trouble = m_peer->partingWords();
    if (reason == net::Goodbye::Forfeited) {
        m_recorder.forfeit({peerSeat(), Cause::Left});
    } else if (reason >= net::Goodbye::Malformed && reason <= net::Goodbye::BrokeRules) {
        m_recorder.forfeit({byUs ? peerSeat() : header().own, Cause::BrokeRules});
    } else {
        // The other end may or may not have heard of our knockout; either way it counts us out.
        const bool isKnockedOut = match().game(header().own).isOver() &&
                                  (match().hasLostRound(header().own) || !match().isRoundDecided());
        m_recorder.forfeit({isKnockedOut ? header().own : peerSeat(),
                            reason == net::Goodbye::Left ? Cause::Left : Cause::FellSilent});
    }
}

} // namespace session
