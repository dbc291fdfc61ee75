// Improves a set of weights by an evolution strategy, and prints them after each generation.

#include "engine/sys/text.hpp"
#include "trials.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <random>

namespace {

using Point = std::array<double, bot::termCount>;

constexpr int pairs = 24;
/// Benchmarks and tests use seeds below this.
constexpr std::uint64_t firstSeed = 1'000'000;

bot::Weights rounded(const Point& point) {
    bot::Weights weights{};
    std::ranges::transform(point, weights.values.begin(),
                           [](double value) { return static_cast<int>(std::lround(value)); });
    return weights;
}

/// Tries opposite nudges on the same seed, and moves toward the better of each pair.
double improve(const tuning::Trial& trial, Point& centre, std::uint64_t seed) {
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
            // A term that a set leaves at 0 means nothing under its rules.
            const double size = trial.weights->values[term] == 0 ? 0 : std::abs(centre[term]) + 15;
            const double nudge = normal(random) * spread * size;
            plus[term] += nudge;
            minus[term] -= nudge;
        }
        const double up = trial.fitness(rounded(plus), seed + 10 * pair);
        const double down = trial.fitness(rounded(minus), seed + 10 * pair);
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
    const int generations = engine::numberIn<int>(count >= 2 ? arguments[1] : "").value_or(0);
    const std::string_view name = count >= 3 ? arguments[2] : "attacking";
    const auto* const trial = std::ranges::find(tuning::trials, name, &tuning::Trial::name);
    if (generations <= 0 || count > 3 || trial == tuning::trials.end()) {
        std::fputs("Usage: tools/tune GENERATIONS [attacking|retro|master]\n", stderr);
        return 2;
    }
    Point centre{};
    std::ranges::copy(trial->weights->values, centre.begin());
    for (int generation = 0; generation < generations; ++generation) {
        const double fitness = improve(*trial, centre, firstSeed + 1000 * generation);
        fmt::print("{:.3f} {{{}}}\n", fitness, fmt::join(rounded(centre).values, ", "));
        std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
