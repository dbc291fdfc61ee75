#pragma once

#include "bot/evaluation.hpp"
#include "rules/game.hpp"

namespace bot {

/// How a game stands after a lock, in the two figures that anyone can count.
struct Standing {
    int height = 0;
    int covered = 0;
    bool lost = false;

    static Standing of(const rules::Game& game) {
        return {game.well().stackHeight(), coveredCells(Field(game.well())),
                game.state() == rules::State::Lost && game.ending() != rules::Ending::Resigned};
    }
};

} // namespace bot
