#pragma once

#include "bot/levels.hpp"
#include "bot/pilot.hpp"
#include "replay/header.hpp"

#include <array>
#include <string_view>

/// What each set of weights is tuned for. A fitness is about 1 for good play.
namespace tuning {

/// Plays until one more piece has locked, or the game has ended.
inline void playPiece(rules::Timeline& timeline, bot::Pilot& pilot) {
    const int piece = timeline.game().piecesLocked();
    rules::Events unheard;
    while (piece == timeline.game().piecesLocked() &&
           pilot.step(timeline, replay::longestPlay, unheard)) {
        unheard.clear();
    }
}

inline bot::Pilot pilotFor(const bot::Weights& weights, bot::Effort effort, std::uint64_t seed) {
    const bot::Level level{bot::levelOf(bot::levelCount).pace, effort, 0};
    return {std::make_unique<bot::Searcher>(level, seed, weights), level.pace};
}

/// Rows of attack a piece under fire as heavy as a strong opponent's, less a price for danger.
inline double underFire(const bot::Weights& weights, std::uint64_t seed) {
    constexpr int pieces = 200;
    constexpr int oneAttackIn = 7;
    constexpr double priceOfLoss = 25;
    constexpr double priceOfHighRow = 0.05;
    rules::Random fire(seed, 99);
    double fitness = 0;
    for (int played = 0; played < pieces; ++seed) {
        rules::Timeline timeline({.mode = rules::modes::versus, .start = {.seed = seed}},
                                 bot::botHandling);
        const rules::Game& game = timeline.game();
        bot::Pilot pilot = pilotFor(weights, {4, 24}, seed);
        for (; !game.isOver() && played < pieces; ++played) {
            playPiece(timeline, pilot);
            const int rows = 1 + fire.below(7);
            rules::Events unheard;
            timeline.make(rules::Garbage{fire.below(oneAttackIn) == 0 ? rows : 0}, unheard);
            fitness -= priceOfHighRow * std::max(game.well().stackHeight() - 10, 0);
        }
        fitness += timeline.tally().attack - (game.isOver() ? priceOfLoss : 0);
    }
    return fitness / pieces;
}

/// The share of lines that quads clear at one level of a mode, less a price for danger.
inline double quadsAt(const rules::Mode* mode, int level, const bot::Weights& weights,
                      std::uint64_t seed) {
    constexpr int pieces = 300;
    constexpr double priceOfLoss = 150;
    constexpr double priceOfHighRow = 0.15;
    double fitness = 0;
    for (int played = 0; played < pieces; ++seed) {
        rules::Timeline timeline({.mode = mode, .start = {seed, level}, .flags = {}},
                                 bot::botHandling);
        const rules::Game& game = timeline.game();
        bot::Pilot pilot = pilotFor(weights, {2, 6}, seed);
        for (; !game.isOver() && played < pieces; ++played) {
            playPiece(timeline, pilot);
            fitness -= priceOfHighRow * std::max(game.well().stackHeight() - 9, 0);
        }
        // A quad takes ten pieces.
        fitness += 10 * timeline.tally().locks[0][4] - (game.isOver() ? priceOfLoss : 0);
    }
    return fitness / pieces;
}

struct Trial {
    std::string_view name;
    const bot::Weights* weights;
    double (*fitness)(const bot::Weights& weights, std::uint64_t seed);
};

inline constexpr std::array trials{
    Trial{"attacking", &bot::attacking, underFire},
    Trial{"retro", &bot::quadsInRetro,
          [](const bot::Weights& weights, std::uint64_t seed) {
              return quadsAt(rules::modes::retro, 19, weights, seed);
          }},
    Trial{"master", &bot::quadsInMaster,
          [](const bot::Weights& weights, std::uint64_t seed) {
              return quadsAt(rules::modeNamed("master"), 500, weights, seed);
          }},
};

} // namespace tuning
