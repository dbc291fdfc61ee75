#include "coach/chances.hpp"

#include "bot/search/situation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace coach {
namespace {

constexpr Factors weights{-0.07, -0.69, -0.73, 0.47, 1.99, 1.94};

int holesIn(const bot::Field& field) {
    int holes = 0;
    for (int y = 0; y + 1 < field.height(); ++y) {
        const unsigned roofed = field.columns() & ~field.row(y) & field.row(y + 1);
        holes += std::popcount(roofed & ~(roofed << 1));
    }
    return holes;
}

int readyAttackOn(const bot::Situation& situation) {
    int most = 0;
    for (const rules::PieceKind kind : {rules::PieceKind::T, rules::PieceKind::I}) {
        for (const bot::Placement& placement : situation.placementsOn(situation.field, kind)) {
            const int rows = bot::Field(situation.field).lock(placement.piece);
            most = std::max(
                most,
                valueOfLock(situation.rules, situation.streaks, {rows, placement.spin}).attack);
        }
    }
    return most;
}

Factors measuresOf(const Stance& stance) {
    // The first seconds say little about a player, so each rate begins as if from a usual start.
    constexpr double usualSeconds = 20;
    const double seconds = stance.time / 1000.0 + usualSeconds;
    const double fullness = std::min(stance.height + stance.waiting, 26) / 20.0;
    // A stack is in danger from the fourteenth row on.
    return {fullness * fullness,
            std::max(fullness - 0.7, 0.0) * 4,
            std::min(stance.holes, 12) / 10.0,
            std::min(stance.ready, 12) / 10.0,
            std::log((stance.attack + 0.5 * usualSeconds) / seconds),
            std::log((stance.pieces + 1.5 * usualSeconds) / seconds)};
}

} // namespace

void Stance::look(const rules::Well& well, rules::Streaks streaks, const rules::RuleSet& rules) {
    const bot::Situation situation{.rules = rules, .field = bot::Field(well), .streaks = streaks};
    height = situation.field.height();
    holes = holesIn(situation.field);
    ready = readyAttackOn(situation);
}

Factors factorsOf(const Stance& own, const Stance& other) {
    Factors factors = measuresOf(own);
    std::ranges::transform(factors, measuresOf(other), factors.begin(), std::minus());
    return factors;
}

double chancesOf(const Stance& own, const Stance& other) {
    const Factors factors = factorsOf(own, other);
    return 1 / (1 + std::exp(
                        -std::inner_product(factors.begin(), factors.end(), weights.begin(), 0.0)));
}

std::vector<Encounter> encountersOf(const Transcript& own, const Transcript* other) {
    const rules::RuleSet& rules = own.last.rules();
    std::vector<Encounter> encounters;
    Encounter now;
    if (other != nullptr && !other->turns.empty()) {
        now.other.look(other->turns.front().before.well(), {}, rules);
    }
    for (const Turn& turn : own.turns) {
        for (; other != nullptr && now.otherPieces < std::ssize(other->turns) &&
               other->turns[now.otherPieces].time <= turn.time;
             ++now.otherPieces) {
            const Turn& theirs = other->turns[now.otherPieces];
            const rules::Game& after = other->after(now.otherPieces);
            now.other.look(after.well(), after.streaks(), rules);
            now.other.waiting =
                std::max(theirs.waiting - theirs.lock.attack - theirs.rowsRisen(), 0);
            now.other.attack += theirs.lock.attack;
        }
        now.own.look(turn.before.well(), turn.before.streaks(), rules);
        now.own.waiting = turn.waiting;
        now.own.time = turn.time;
        now.other.time = turn.time;
        now.other.pieces = other != nullptr ? now.otherPieces : now.own.pieces;
        if (other == nullptr) {
            now.other.attack = now.own.attack;
        }
        encounters.push_back(now);

        ++now.own.pieces;
        now.own.attack += turn.lock.attack;
        now.own.sent += turn.lock.sent;
        // The opponent's transcript shows these rows only at their next lock.
        now.other.waiting += other != nullptr ? turn.lock.sent : 0;
    }
    return encounters;
}

} // namespace coach
