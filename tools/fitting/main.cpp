// Fits the weights of src/coach/chances.cpp by logistic regression.

#include "coach/chances.hpp"
#include "replay/match_replay.hpp"
#include "session/imports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace {

using coach::Factors;

/// One moment of one round.
struct Sample {
    Factors factors;
    double heightLead;
    double won;
    /// A round has one result however long it is, so all rounds weigh the same.
    double weight;
};

using Match = std::vector<Sample>;
using View = Factors (*)(const Sample&);

Match samplesIn(const engine::Path& file) {
    const auto match = session::openReplay(file, {}, [](std::string_view) {})->match;
    if (!match || match->header.participants.size() != 2) {
        throw engine::FileError(file, "is not a match of two");
    }
    Match samples;
    for (const replay::MatchReplay::Round& round : match->rounds) {
        const std::array sides{coach::transcriptOf(round.sides[0]),
                               coach::transcriptOf(round.sides[1])};
        for (std::size_t seat = 0; seat < 2 && round.isLostBy[0] != round.isLostBy[1]; ++seat) {
            const std::vector<coach::Encounter> encounters =
                coach::encountersOf(sides[seat], &sides[1 - seat]);
            for (const auto& [own, other, otherPieces] : encounters) {
                samples.push_back({coach::factorsOf(own, other), (own.height - other.height) / 10.0,
                                   round.isLostBy[seat] ? 0.0 : 1.0,
                                   0.5 / static_cast<double>(encounters.size())});
            }
        }
    }
    return samples;
}

double predicted(const Factors& weights, const Factors& factors) {
    return 1 / (1 + std::exp(
                        -std::inner_product(factors.begin(), factors.end(), weights.begin(), 0.0)));
}

/// This is gradient descent. A few dozen rounds cannot bear large weights, so they are drawn
/// towards 0.
Factors fitted(const std::vector<Match>& matches, const Match* leftOut, View view) {
    constexpr double shrinkage = 0.1;
    constexpr double stride = 4;
    constexpr int steps = 600;
    Factors weights{};
    for (int step = 0; step < steps; ++step) {
        Factors slope{};
        double rounds = 0;
        for (const Match& match : matches) {
            for (const Sample& sample : &match == leftOut ? std::span<const Sample>() : match) {
                const Factors factors = view(sample);
                const double error = sample.weight * (predicted(weights, factors) - sample.won);
                std::ranges::transform(
                    slope, factors, slope.begin(),
                    [error](double sum, double factor) { return sum + error * factor; });
                rounds += sample.weight;
            }
        }
        for (std::size_t index = 0; index < weights.size(); ++index) {
            weights[index] -= stride * (slope[index] + shrinkage * weights[index]) / rounds;
        }
    }
    return weights;
}

struct Mean {
    double sum = 0;
    double weight = 0;

    void add(double value, double itsWeight) {
        sum += value * itsWeight;
        weight += itsWeight;
    }
    [[nodiscard]] double value() const { return weight > 0 ? sum / weight : 0; }
};

/// Each match is predicted by a fit on all the others.
void crossValidate(std::string_view name, const std::vector<Match>& matches, View view) {
    constexpr std::size_t bands = 5;
    Mean brier;
    std::array<Mean, bands> said{};
    std::array<Mean, bands> won{};
    std::vector<double> byMatch;
    for (const Match& match : matches) {
        const Factors weights = fitted(matches, &match, view);
        Mean own;
        for (const Sample& sample : match) {
            const double chances = predicted(weights, view(sample));
            const std::size_t band = std::min(static_cast<std::size_t>(chances * bands), bands - 1);
            brier.add(std::pow(chances - sample.won, 2), sample.weight);
            own.add(std::pow(chances - sample.won, 2), sample.weight);
            said.at(band).add(chances, sample.weight);
            won.at(band).add(sample.won, sample.weight);
        }
        byMatch.push_back(own.value());
    }
    fmt::print("{}: Brier score {:.4f} over {:.0f} rounds; by match {:.3f}\n", name, brier.value(),
               brier.weight, fmt::join(byMatch, " "));
    for (std::size_t band = 0; band < bands; ++band) {
        fmt::print("  said {:.2f}, won {:.2f}, in {:.0f}% of moments\n", said.at(band).value(),
                   won.at(band).value(), 100 * said.at(band).weight / brier.weight);
    }
}

} // namespace

int main(int count, char** arguments) try {
    if (count < 3) {
        throw std::runtime_error("it takes at least two matches");
    }
    std::vector<Match> matches;
    for (const char* const file : std::span(arguments, count).subspan(1)) {
        matches.push_back(samplesIn(engine::pathOf(file)));
    }
    const View model = [](const Sample& sample) { return sample.factors; };
    crossValidate("Heights alone", matches,
                  [](const Sample& sample) { return Factors{sample.heightLead}; });
    crossValidate("The model", matches, model);
    fmt::print("{}: {:.2f}\n", fmt::join(coach::factorNames, ", "),
               fmt::join(fitted(matches, nullptr, model), ", "));
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
