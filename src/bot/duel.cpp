#include "bot/duel.hpp"

#include "bot/tbp/outside_bot.hpp"
#include "replay/recorder.hpp"

#include <cmath>

namespace bot {

namespace {

/// An outside bot has no pace of its own, so it takes that of our bot if it faces one.
Pilot pilotFor(const Contender& bot, const Contender& opponent, std::uint64_t seed) {
    return opponent.isOurs() ? bot.pilot(seed, levelOf(opponent.level).pace) : bot.pilot(seed);
}

replay::Participant participantOf(const Contender& bot) {
    using Kind = replay::Participant::Kind;
    return {bot.isOurs() ? Kind::Bot : Kind::OutsideBot, bot.name(), bot.isOurs() ? bot.level : 0};
}

void playUntil(rules::Time time, Pilot& pilot, replay::Recorder::Player player) {
    rules::Events unheard;
    while (pilot.step(player, time, unheard)) {
        unheard.clear();
    }
}

} // namespace

std::optional<std::string> Duel::playGame(std::uint64_t seed,
                                          const std::function<bool()>& proceeds) {
    // Attacks cross at these moments, so that neither seat is ever first.
    constexpr rules::Time tick = 20;
    std::array pilots{pilotFor(bots[0], bots[1], 2 * seed),
                      pilotFor(bots[1], bots[0], 2 * seed + 1)};
    const replay::Header header{.spec = rules::gameOf(rules::modes::versus, seed),
                                .handling = botHandling,
                                .participants = {participantOf(bots[0]), participantOf(bots[1])}};
    replay::Recorder recorder(header);
    const rules::Match& match = recorder.match();
    for (rules::Time now = tick; !match.isRoundDecided() && !match.isClosed(); now += tick) {
        rules::Events unheard;
        for (const rules::Seat seat : match.seats()) {
            recorder.player(seat).takeGarbage(unheard);
        }
        for (const rules::Seat seat : match.seats()) {
            try {
                if (!match.isClosed()) {
                    playUntil(now, pilots.at(seat), recorder.player(seat));
                }
            } catch (const BotFailure& failure) {
                recorder.forfeit({seat, failure.cause()});
                forfeits.emplace_back(failure.what());
            }
        }
        if (!proceeds()) {
            return std::nullopt;
        }
    }
    if (const std::optional<rules::Seat> winner = match.winner()) {
        ++wins.at(*winner);
    } else {
        ++draws;
    }
    for (const rules::Seat seat : match.seats()) {
        totals.at(seat).attack += match.totals(seat).attack;
        totals.at(seat).pieces += match.totals(seat).pieces;
    }
    recorder.seal(bots[1].name());
    return recorder.bytes();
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
