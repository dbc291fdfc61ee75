#pragma once

#include "bot/pilot.hpp"
#include "replay/recorder.hpp"

#include <limits>

namespace bot {

/// A solo game that is labelled as the bot's.
inline replay::Recorder botGame(const rules::GameSpec& spec, std::int64_t startedAt = 0) {
    return replay::Recorder({.spec = spec,
                             .handling = botHandling,
                             .kind = replay::Kind::Bot,
                             .startedAt = startedAt,
                             .participants = {{replay::Participant::Kind::Bot}}});
}

/// How far the game has come towards its goal or this many pieces, from 0 to 1.
inline double progressOf(const rules::Game& game, int pieces) {
    const auto share = [](double done, double all) { return all > 0 ? done / all : 0; };
    return std::max({share(game.piecesLocked(), pieces), share(game.lines(), game.goal().lines),
                     share(game.time(), game.goal().time), share(game.level(), game.goal().level)});
}

/// Plays as fast as it can, until the game is over or has this many pieces.
inline void playAlone(replay::Recorder& recorder, Pilot& pilot, int pieces,
                      const Proceeds& proceeds = {}) {
    constexpr rules::Time noLimit = std::numeric_limits<rules::Time>::max();
    const rules::Game& game = recorder.game();
    rules::Events unheard;
    while (game.piecesLocked() < pieces && pilot.step(recorder, noLimit, unheard)) {
        unheard.clear();
        if (proceeds && !proceeds(progressOf(game, pieces))) {
            return;
        }
    }
}

} // namespace bot
