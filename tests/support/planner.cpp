#include "support/planner.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace testing {
namespace {

using rules::Action;

/// How often filled and free cells alternate along the rows and up the columns, with the holes.
int roughnessOf(const rules::Well& well) {
    int cost = 0;
    for (int x = 0; x <= well.width(); ++x) {
        bool covered = false;
        int shaft = 0;
        for (int y = well.stackHeight(); y >= 0; --y) {
            const bool free = well.isFree({x, y});
            const bool freeOnLeft = well.isFree({x - 1, y});
            shaft = free && !freeOnLeft && !well.isFree({x + 1, y}) ? shaft + 1 : 0;
            cost += 3 * shaft + (free != freeOnLeft ? 3 : 0) + (free && covered ? 8 : 0) +
                    (free != well.isFree({x, y - 1}) ? 9 : 0);
            covered = covered || !free;
        }
    }
    return cost;
}

int costOf(const rules::Piece& piece, rules::Well well, Aim aim) {
    const int last = well.width() - 1;
    const int rows = well.lock(piece).count;
    const bool blocksLastColumn = std::ranges::count(piece.cells(), last, &rules::Cell::x) > 0;
    return roughnessOf(well) + 2 * (piece.lowestRow() + piece.cells().back().y) - 3 * rows +
           (aim == Aim::FourRows && blocksLastColumn && rows < 4 ? 1000 : 0);
}

} // namespace

Taps planPiece(const rules::Game& game, Aim aim) {
    Taps best;
    int lowestCost = std::numeric_limits<int>::max();
    for (int turns = 0; turns < 4; ++turns) {
        for (const int shift : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5}) {
            Taps taps(turns, Action::Clockwise);
            taps.insert(taps.end(), std::abs(shift), shift < 0 ? Action::Left : Action::Right);
            taps.push_back(Action::HardDrop);
            rules::Game trial = game;
            rules::Events ignored;
            tapAll(trial, taps, ignored);
            const int cost =
                trial.lastLock() ? costOf(trial.lastLock()->piece, game.well(), aim) : 0;
            if (cost < lowestCost) {
                lowestCost = cost;
                best = taps;
            }
        }
    }
    return best;
}

void tapAll(rules::Game& game, const Taps& taps, rules::Events& events) {
    const rules::Time time = game.time() + game.handling().dropGuard;
    for (const Action action : taps) {
        game.apply({time, action, rules::KeyChange::Press}, events);
        game.apply({time, action, rules::KeyChange::Release}, events);
    }
}

Plan planFourRowClear() {
    constexpr int mostPieces = 14;
    for (std::uint64_t seed = 1;; ++seed) {
        Plan plan{seed, {}};
        rules::Game game({.start = {.seed = seed}});
        rules::Events ignored;
        while (game.piecesLocked() < mostPieces && game.lines() == 0) {
            tapAll(game, plan.pieces.emplace_back(planPiece(game, Aim::FourRows)), ignored);
        }
        if (game.lines() == 4) {
            return plan;
        }
    }
}

} // namespace testing
