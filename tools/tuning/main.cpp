// Improves the attacking weights by an evolution strategy, and prints them after each generation.

#include "bot/levels.hpp"
#include "bot/pilot.hpp"
#include "engine/sys/text.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <random>

namespace {

using Point = std::array<double, bot::termCount>;

constexpr int pairs = 24;
constexpr int pieces = 200;
constexpr bot::Level level{333, {4, 24}, 0};
/// Benchmarks and tests use seeds below this.
constexpr std::uint64_t firstSeed = 1'000'000;

/// Rows of attack a piece under fire as heavy as a strong opponent's, less a price for danger.
double fitnessOf(const bot::Weights& weights, std::uint64_t seed) {
    constexpr int oneAttackIn = 7;
    constexpr double priceOfLoss = 25;
    constexpr double priceOfHighRow = 0.05;
    rules::Random fire(seed, 99);
    double fitness = 0;
    for (int played = 0; played < pieces; ++seed) {
        rules::Timeline timeline({.mode = rules::modes::versus, .start = {.seed = seed}},
                                 bot::botHandling);
        const rules::Game& game = timeline.game();
        bot::Pilot pilot(std::make_unique<bot::Searcher>(level, seed, weights), level.pace);
        for (rules::Events events; !game.isOver() && played < pieces; ++played, events.clear()) {
            for (const int piece = game.piecesLocked();
                 piece == game.piecesLocked() && pilot.step(timeline, rules::hurryTime, events);) {
            }
            const int rows = 1 + fire.below(7);
            timeline.make(rules::Garbage{fire.below(oneAttackIn) == 0 ? rows : 0}, events);
            fitness -= priceOfHighRow * std::max(game.well().stackHeight() - 10, 0);
        }
        fitness += timeline.tally().attack - (game.isOver() ? priceOfLoss : 0);
    }
    return fitness / pieces;
}

bot::Weights rounded(const Point& point) {
    bot::Weights weights{};
    std::ranges::transform(point, weights.values.begin(),
                           [](double value) { return static_cast<int>(std::lround(value)); });
    return weights;
}

/// Tries opposite nudges on the same seed, and moves toward the better of each pair.
double improve(Point& centre, std::uint64_t seed) {
    constexpr double spread = 0.3;
    constexpr double rate = 1.6;
    std::mt19937_64 random(seed);
    std::normal_distribution normal;
    Point step{};
    double total = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        Point plus = centre;
        Point minus = centre;
        for (int term = 0; term < bot::termCount; ++term) {
            const double nudge = normal(random) * spread * (std::abs(centre[term]) + 15);
            plus[term] += nudge;
            minus[term] -= nudge;
        }
        const double up = fitnessOf(rounded(plus), seed + 10 * pair);
        const double down = fitnessOf(rounded(minus), seed + 10 * pair);
        for (int term = 0; term < bot::termCount; ++term) {
            step[term] += (plus[term] - centre[term]) * std::tanh(5 * (up - down)) * rate / pairs;
        }
        total += up + down;
    }
    std::ranges::transform(centre, step, centre.begin(), std::plus());
    return total / (2 * pairs);
}

} // namespace

int main(int count, char** arguments) try {
    const int generations = engine::numberIn<int>(count == 2 ? arguments[1] : "").value_or(0);
    if (generations <= 0) {
        std::fputs("Usage: tools/tune GENERATIONS\n", stderr);
        return 2;
    }
    Point centre{};
    std::ranges::copy(bot::attacking.values, centre.begin());
    for (int generation = 0; generation < generations; ++generation) {
        const double fitness = improve(centre, firstSeed + 1000 * generation);
        fmt::print("{:.3f} {{{}}}\n", fitness, fmt::join(rounded(centre).values, ", "));
        std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
