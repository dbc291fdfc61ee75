#include "session/sources/remote_source.hpp"

#include "replay/referee.hpp"

namespace session {
namespace {

using Cause = rules::Forfeit::Cause;
using net::Goodbye;

constexpr Millis betweenMessages = 40;

/// A peer can keep its connection alive and yet never play on, or never leave a round.
bool holdsUpPlay(const rules::Match& match, rules::Seat seat, const Moment& moment) {
    if (moment.isRunning) {
        return moment.roundTime >= match.game(seat).time() + replay::longestLead &&
               !match.isRoundDecided();
    }
    return moment.sinceRoundEnded > 2 * replay::longestLead && match.isRoundDecided();
}

bool isFoul(Goodbye reason) {
    return reason == Goodbye::Malformed || reason == Goodbye::Flood ||
           reason == Goodbye::BrokeRules;
}

} // namespace

void RemoteSource::update(const SeatInPlay& seat, const Moment& moment) {
    const rules::Match& match = seat.recorder.match();
    if (match.isClosed()) {
        return;
    }
    receive(seat);
    if (!match.isClosed() && holdsUpPlay(match, seat.seat, moment)) {
        m_peer->drop(Goodbye::Silence);
    }
    if (m_peer->stage() == net::Peer::Stage::Closed && !match.winner()) {
        blameForParting(seat);
    }
}

void RemoteSource::finishUpdate(const SeatInPlay& seat, Millis now) {
    if (engine::elapsed(m_sentAt, now) >= betweenMessages || seat.recorder.match().winner()) {
        m_peer->sendLog(seat.recorder.takeUnsent());
        m_sentAt = now;
    }
}

void RemoteSource::part(const SeatInPlay& seat) {
    replay::Recorder& recorder = seat.recorder;
    m_peer->sendLog(recorder.takeUnsent());
    m_peer->drop(recorder.match().winner() ? Goodbye::Left : Goodbye::Forfeited);
    recorder.forfeit({recorder.header().own, Cause::Left});
}

void RemoteSource::receive(const SeatInPlay& seat) try {
    // Enough room must stay for the forfeit and the seal.
    constexpr std::size_t mostBytes = (replay::maxMebibytes - 1) << 20;
    for (const replay::Entry& entry : m_peer->takeLog()) {
        if (entry.seat != seat.seat || seat.recorder.bytes().size() > mostBytes) {
            throw replay::Error("has a move that is not the sender's to make");
        }
        seat.recorder.accept(entry, seat.events);
    }
} catch (const replay::Error&) {
    m_peer->drop(Goodbye::BrokeRules);
}

/// Both ends must blame the same seat, with no way left to talk it over.
void RemoteSource::blameForParting(const SeatInPlay& seat) {
    const auto [reason, byUs] = m_peer->parting().value();
    const rules::Match& match = seat.recorder.match();
    const rules::Seat own = seat.recorder.header().own;
    m_trouble = m_peer->partingWords();
    if (reason == Goodbye::Forfeited) {
        seat.recorder.forfeit({seat.seat, Cause::Left});
    } else if (isFoul(reason)) {
        seat.recorder.forfeit({byUs ? seat.seat : own, Cause::BrokeRules});
    } else {
        // The other end may or may not have heard of our knockout; either way it counts us out.
        const bool isKnockedOut =
            match.game(own).isOver() && (match.hasLostRound(own) || !match.isRoundDecided());

        // Either end may be the one that fell silent, so silence alone gives no result.
        if (reason != Goodbye::Silence || isKnockedOut || match.game(seat.seat).isOver()) {
            seat.recorder.forfeit({isKnockedOut ? own : seat.seat,
                                   reason == Goodbye::Left ? Cause::Left : Cause::FellSilent});
        }
    }
}

} // namespace session
