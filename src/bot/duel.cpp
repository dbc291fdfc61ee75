#include "bot/duel.hpp"

#include "bot/tbp/outside_bot.hpp"

#include <cmath>

namespace bot {

void Duel::playGame(std::uint64_t seed, const std::function<bool()>& proceeds) {
    // Attacks cross at these moments, so that neither seat is ever first.
    constexpr rules::Time tick = 20;
    const auto pilotOf = [&](rules::Seat seat) {
        const Contender& other = bots.at(rules::otherThan(seat));
        const std::uint64_t mistakes = 2 * seed + seat;
        return other.isOurs() ? bots.at(seat).pilot(mistakes, levelOf(other.level).pace)
                              : bots.at(seat).pilot(mistakes);
    };
    rules::BySeat<Pilot> pilots{pilotOf(0), pilotOf(1)};
    replay::MatchRecorder recorder({.setup = {.seed = seed}});
    const rules::Match& match = recorder.match();
    rules::Events events;
    for (rules::Time now = tick; !match.isRoundDecided() && !match.isClosed();
         now += tick, events.clear()) {
        for (const rules::Seat seat : rules::seats) {
            recorder.player(seat).make(botHandling, events);
            recorder.player(seat).takeGarbage(events);
        }
        for (const rules::Seat seat : rules::seats) {
            try {
                for (auto player = recorder.player(seat);
                     !match.isClosed() && pilots.at(seat).step(player, now, events);) {
                }
            } catch (const BotFailure& failure) {
                recorder.forfeit({seat, failure.cause()});
                forfeits.emplace_back(failure.what());
            }
        }
        if (!proceeds()) {
            return;
        }
    }
    ++(match.winner() ? wins.at(*match.winner()) : draws);
    for (const rules::Seat seat : rules::seats) {
        totals.at(seat).attack += match.totals(seat).attack;
        totals.at(seat).pieces += match.totals(seat).pieces;
    }
}

std::pair<double, double> Duel::interval() const {
    constexpr double z = 1.96;
    const double count = games();
    if (count == 0) {
        return {0, 1};
    }
    const double share = (wins[0] + draws / 2.0) / count;
    const double centre = share + z * z / (2 * count);
    const double reach = z * std::sqrt(share * (1 - share) / count + z * z / (4 * count * count));
    return {std::max(centre - reach, 0.0) / (1 + z * z / count),
            std::min((centre + reach) / (1 + z * z / count), 1.0)};
}

} // namespace bot
