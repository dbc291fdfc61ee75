#include "coach/play_out.hpp"

#include "bot/levels.hpp"

#include <algorithm>

namespace coach {

double chancesAfter(const bot::Placement& placement, Moment moment, const Future& future,
                    std::span<const Encounter> encounters, const rules::Game& game) {
    constexpr std::size_t pieces = 7;
    // This is about as well as a good player sees in the time that a piece takes.
    constexpr bot::Effort effort{3, 8};
    const rules::RuleSet& rules = game.rules();

    bot::Placement next = placement;
    int attack = encounters.front().own.attack;
    int sent = encounters.front().own.sent;
    double sum = 0;
    for (std::size_t count = 1; count <= pieces; ++count) {
        const Outcome outcome = play(moment, next, future, rules);
        if (outcome.isLost) {
            return 0;
        }
        moment = outcome.after;
        attack += outcome.lock.attack;
        sent += outcome.lock.sent;

        auto [own, other, otherPieces] = encounters[std::min(count, encounters.size() - 1)];
        // The opponent stands as they really did, but for the rows that this line sends more or
        // fewer.
        other.height = std::max(other.height + sent - own.sent, 0);
        own.look(moment.well, moment.streaks, rules);
        own.waiting = moment.waiting;
        own.attack = attack;
        const double chances = chancesOf(own, other);
        if (!moment.inPlay) {
            return (sum + chances * static_cast<double>(pieces + 1 - count)) / pieces;
        }
        sum += chances;

        bot::Search search(situationOf(moment, future, rules), bot::weightsFor(game), effort);
        search.work();
        const std::vector<bot::Search::Choice> choices = search.choices();
        if (choices.empty()) {
            return 0;
        }
        next = choices.front().placement;
    }
    return sum / pieces;
}

} // namespace coach
