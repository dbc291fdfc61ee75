#pragma once

#include "rules/game/game.hpp"

namespace coach {

/// How a game stands after a lock, in the two figures that anyone can count.
struct Standing {
    int height = 0;
    int covered = 0;
    bool lost = false;

    /// The well may be wider than the bot's bitboards.
    static int coveredIn(const rules::Well& well) {
        int covered = 0;
        for (int x = 0; x < well.width(); ++x) {
            bool hasRoof = false;
            for (int y = well.stackHeight() - 1; y >= 0; --y) {
                if (!well.isFree({x, y})) {
                    hasRoof = true;
                } else if (hasRoof) {
                    ++covered;
                }
            }
        }
        return covered;
    }

    static Standing of(const rules::Game& game) {
        return {game.well().stackHeight(), coveredIn(game.well()),
                game.state() == rules::State::Lost && game.ending() != rules::Ending::Resigned};
    }
};

} // namespace coach
