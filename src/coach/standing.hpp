#pragma once

#include "bot/search/evaluation.hpp"
#include "rules/game/game.hpp"

namespace coach {

/// How a game stands after a lock, in the two figures that anyone can count.
struct Standing {
    int height = 0;
    int covered = 0;
    bool lost = false;

    static Standing of(const rules::Game& game) {
        return {game.well().stackHeight(), bot::coveredCells(bot::Field(game.well())),
                game.state() == rules::State::Lost && game.ending() != rules::Ending::Resigned};
    }
};

} // namespace coach
