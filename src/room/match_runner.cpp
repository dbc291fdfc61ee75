#include "room/match_runner.hpp"

#include "replay/format/log.hpp"

#include <algorithm>
#include <set>

namespace room {
namespace {

constexpr std::size_t mostBetweenCuts = 4096;
constexpr engine::Millis longestWait = 30'000;

} // namespace

MatchRunner::MatchRunner(MatchId id, const replay::Header& header, engine::Millis now,
                         const std::optional<bot::Contender>& outsideBot)
    : m_id(id), m_recorder(header), m_seats(header.participants.size()) {
    m_recorder.setEntryListener([this](const replay::Entry& entry) { note(entry); });
    for (const rules::Seat seat : match().seats()) {
        const replay::Participant& participant = header.participants[seat];
        const std::uint64_t seed = header.spec.start.seed + seat;
        if (participant.kind == replay::Participant::Kind::OutsideBot) {
            m_seats[seat].pilot = outsideBot.value().pilot(seed);
        } else if (participant.kind == replay::Participant::Kind::Bot) {
            m_seats[seat].pilot.emplace(participant.level, seed, participant.pace);
        }
    }
    beginRound(now);
}

void MatchRunner::take(rules::Seat seat, const Moves& moves, engine::Millis now) {
    // A player's clock starts later than the room's, so only a clock that runs fast gets ahead.
    constexpr std::uint64_t mostAhead = 2000;
    const std::uint64_t latest = engine::elapsed(m_countdownBeganAt, now) + mostAhead;
    rules::Events unheard;
    for (replay::Entry entry : moves.entries) {
        if (moves.match != m_id || moves.round != match().round() || !isInPlay(seat)) {
            return;
        }
        if (!entry.isInGame() || std::uint64_t{match().game(seat).time()} + entry.wait > latest) {
            throw replay::Error("has a move that is not the sender's to make");
        }
        entry.seat = seat;
        m_recorder.accept(entry, unheard);
        m_hasNews = m_hasNews || !unheard.empty();
    }
}

bool MatchRunner::update(engine::Millis now, bot::Deadline deadline) {
    if (!match().isRoundDecided() && !match().winner()) {
        playRound(now, deadline);
    }
    const bool hasBegunRound = match().isRoundDecided() && !match().isClosed() && endRound(now);
    publish(now);
    return hasBegunRound;
}

bool MatchRunner::isThinking() const {
    return !match().winner() && std::ranges::any_of(m_seats, [](const SeatState& seat) {
        return seat.pilot && seat.pilot->isThinking();
    });
}

bool MatchRunner::isAboutToLoseSeat(engine::Millis now) const {
    return std::ranges::any_of(
        match().seats(), [&](rules::Seat seat) { return isLost(seat, now) && isInPlay(seat); });
}

engine::Millis MatchRunner::timeToWait(engine::Millis now) const {
    if (!m_decidedAt || match().winner() || hasOpponentsPresent()) {
        return 0;
    }
    return longestWait - std::min(engine::elapsed(*m_decidedAt, now), longestWait);
}

rules::Time MatchRunner::lagOfBots(engine::Millis now) const {
    rules::Time slowest = timeOfRound(now);
    for (const rules::Seat seat : match().seats()) {
        if (m_seats[seat].pilot && isInPlay(seat)) {
            slowest = std::min(slowest, match().game(seat).time());
        }
    }
    return timeOfRound(now) - slowest;
}

std::string_view MatchRunner::logFrom(std::size_t place) const {
    const auto end = std::ranges::lower_bound(m_cuts, std::min(place + mostBetweenCuts, logSize()));
    return std::string_view(m_log).substr(place, *end - place);
}

bool MatchRunner::hasCutAt(std::uint64_t place) const {
    return std::binary_search(m_cuts.begin(), m_cuts.end(), place);
}

void MatchRunner::beginRound(engine::Millis now) {
    m_countdownBeganAt = now;
    m_decidedAt.reset();
    rules::Events unheard;
    for (const rules::Seat seat : match().seats()) {
        if (std::optional<bot::Pilot>& pilot = m_seats[seat].pilot) {
            pilot->reset();
            m_recorder.player(seat).make(bot::botHandling, unheard);
        }
    }
}

void MatchRunner::playRound(engine::Millis now, bot::Deadline deadline) {
    const rules::Time time = timeOfRound(now);

    // A server comes here for every room at each packet, and most rooms have no seat that needs it.

    std::vector<rules::Seat> seats;
    std::ranges::copy_if(match().seats(), std::back_inserter(seats), [&](rules::Seat seat) {
        return m_seats[seat].pilot || isLost(seat, now);
    });

    // The seat that is furthest behind goes first, so that no bot is starved of time to think.
    std::ranges::stable_sort(seats, {},
                             [this](rules::Seat seat) { return match().game(seat).time(); });
    rules::Events unheard;
    for (const rules::Seat seat : seats) {
        if (isInPlay(seat) && isLost(seat, now)) {
            m_recorder.player(seat).make(rules::Resign{}, unheard);
        } else if (isInPlay(seat)) {
            playBot(seat, time, deadline);
        }
    }

    // The log must keep up with the bots' clocks, since those decide the round.
    constexpr engine::Millis betweenFlushes = 100;
    if (match().isRoundDecided() || engine::elapsed(m_flushedAt, now) >= betweenFlushes) {
        m_flushedAt = now;
        m_recorder.flush();
    }
}

void MatchRunner::playBot(rules::Seat seat, rules::Time until, bot::Deadline deadline) try {
    replay::Recorder::Player player = m_recorder.player(seat);
    rules::Events unheard;
    player.takeGarbage(unheard);
    for (bool hasMore = true; hasMore;) {
        hasMore = m_seats[seat].pilot.value().step(player, until, unheard, deadline);
    }
} catch (const bot::BotFailure& failure) {
    forfeit(seat, failure.cause());
    m_trouble = failure.what();
}

/// A result stays on show for a moment, and for longer if the next round would lack an opponent.
bool MatchRunner::endRound(engine::Millis now) {
    constexpr engine::Millis betweenRounds = 2000;
    m_decidedAt = m_decidedAt.value_or(now);
    if (!match().winner() && engine::elapsed(*m_decidedAt, now) <
                                 (hasOpponentsPresent() ? betweenRounds : longestWait)) {
        return false;
    }
    const bool givesUpWaiting = !hasOpponentsPresent();
    const int round = match().round();
    for (const rules::Seat seat : match().seats()) {
        if (givesUpWaiting && m_seats[seat].isAway && !match().hasWithdrawn(seat)) {
            forfeit(seat, rules::Forfeit::Cause::FellSilent);
        }
    }
    for (const rules::Seat seat : match().seats()) {
        if (match().round() == round) {
            m_recorder.player(seat).leaveRound();
        }
    }
    if (match().round() != round) {
        beginRound(now);
    }
    return match().round() != round;
}

void MatchRunner::note(const replay::Entry& entry) {
    putEntry(m_log, entry);
    m_hasNews = m_hasNews || !std::holds_alternative<replay::Check>(entry.what);
    if (m_log.size() - m_cuts.back() >= mostBetweenCuts) {
        m_cuts.push_back(static_cast<std::uint32_t>(m_log.size()));
    }
}

void MatchRunner::publish(engine::Millis now) {
    constexpr engine::Millis longestHold = 200;
    const bool isDue =
        m_hasNews || match().isRoundDecided() || engine::elapsed(m_publishedAt, now) >= longestHold;
    if (isDue && m_log.size() > m_cuts.back()) {
        m_cuts.push_back(static_cast<std::uint32_t>(m_log.size()));
        m_publishedAt = now;
    }
    m_hasNews = false;
}

rules::Time MatchRunner::timeOfRound(engine::Millis now) const {
    return std::max(engine::elapsed(m_countdownBeganAt, now), countdownLength) - countdownLength;
}

bool MatchRunner::isLost(rules::Seat seat, engine::Millis now) const {
    return m_seats[seat].isAway || timeOfRound(now) > match().game(seat).time() + longestLag;
}

bool MatchRunner::isInPlay(rules::Seat seat) const {
    const bool isRoundOpen = !match().isRoundDecided() && !match().winner();
    return isRoundOpen && !match().game(seat).isOver() && !match().hasLeftRound(seat) &&
           !match().hasWithdrawn(seat);
}

bool MatchRunner::hasOpponentsPresent() const {
    std::set<int> sides;
    for (const rules::Seat seat : match().seats()) {
        if (!m_seats[seat].isAway && !match().hasWithdrawn(seat)) {
            sides.insert(match().sideOf(seat));
        }
    }
    return sides.size() >= 2;
}

} // namespace room
