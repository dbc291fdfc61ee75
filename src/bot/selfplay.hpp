#pragma once

#include "bot/pilot.hpp"
#include "replay/recorder.hpp"

namespace bot {

/// Is told now and then how far a long job has come, from 0 to 1, and says whether to go on.
using Proceeds = std::function<bool(double)>;

/// A game for the bot, labelled so.
inline replay::Recorder botGame(const rules::Mode* mode, std::uint64_t seed,
                                std::int64_t startedAt = 0) {
    return replay::Recorder({.spec = {.mode = mode, .start = {.seed = seed}},
                             .handling = botHandling,
                             .kind = replay::Kind::Bot,
                             .startedAt = startedAt});
}

/// As fast as it can, until the game is over or has this many pieces.
inline void playAlone(replay::Recorder& recorder, Pilot& pilot, int pieces,
                      const Proceeds& proceeds = {}) {
    const rules::Game& game = recorder.game();
    for (rules::Events events;
         game.piecesLocked() < pieces && pilot.step(recorder, ~rules::Time{0}, events);
         events.clear()) {
        const rules::Goal goal = game.goal();
        const auto share = [](double done, double all) { return all > 0 ? done / all : 0; };
        if (proceeds &&
            !proceeds(std::max({share(game.piecesLocked(), pieces), share(game.lines(), goal.lines),
                                share(game.time(), goal.time)}))) {
            return;
        }
    }
}

} // namespace bot
