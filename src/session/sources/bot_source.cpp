#include "session/sources/bot_source.hpp"

#include "bot/tbp/outside_bot.hpp"

namespace session {

void BotSource::start(const SeatInPlay& seat) {
    seat.player().make(bot::botHandling, seat.events);
}

void BotSource::update(const SeatInPlay& seat, const Moment& moment) try {
    const rules::Match& match = seat.recorder.match();
    replay::Recorder::Player player = seat.player();
    bool hasMore = moment.isRunning && !match.isClosed() && !match.hasLeftRound(seat.seat);
    while (hasMore) {
        hasMore = m_pilot.step(player, moment.roundTime, seat.events, moment.deadline);
    }
} catch (const bot::BotFailure& failure) {
    seat.recorder.forfeit({seat.seat, failure.cause()});
    m_trouble = failure.what();
}

} // namespace session
