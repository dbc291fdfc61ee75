#include "support/planner.hpp"

#include <cstdlib>
#include <limits>

namespace testing {
namespace {

using rules::Action;

int heightOf(const rules::Well& well, int x) {
    int height = well.stackHeight();
    while (height > 0 && well.isFree({x, height - 1})) {
        --height;
    }
    return height;
}

int untidinessOf(const rules::Game& game) {
    const rules::Well& well = game.well();
    const int last = well.width() - 1;
    const bool low = well.stackHeight() < 9;
    const int rows = game.lastLock()->cleared.count;
    int cost = game.isOver() ? 100'000 : game.lastLock()->piece.lowestRow() * 3;
    cost += low && rows < 4 ? 40 * (heightOf(well, last) + rows) : -40 * rows;
    for (int x = 0; x <= last; ++x) {
        const int height = heightOf(well, x);
        cost += x + 1 < last ? 3 * std::abs(height - heightOf(well, x + 1)) : 0;
        for (int y = 0; y < height; ++y) {
            cost += well.isFree({x, y}) ? 45 : 0;
        }
    }
    return cost;
}

} // namespace

Taps planPiece(const rules::Game& game) {
    Taps best;
    int lowestCost = std::numeric_limits<int>::max();
    for (int turns = 0; turns < 4; ++turns) {
        for (const int shift : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5}) {
            Taps taps(turns, Action::Clockwise);
            taps.insert(taps.end(), std::abs(shift), shift < 0 ? Action::Left : Action::Right);
            taps.push_back(Action::HardDrop);
            rules::Game trial = game;
            rules::Events ignored;
            tapAll(trial, taps, ignored);
            if (!trial.lastLock()) {
                continue;
            }
            if (const int cost = untidinessOf(trial); cost < lowestCost) {
                lowestCost = cost;
                best = taps;
            }
        }
    }
    return best;
}

void tapAll(rules::Game& game, const Taps& taps, rules::Events& events) {
    const rules::Time time = game.time() + game.setup().handling.dropGuard;
    for (const Action action : taps) {
        game.apply({time, action, rules::Stroke::Press}, events);
        game.apply({time, action, rules::Stroke::Release}, events);
    }
}

Plan planFourRowClear() {
    constexpr int mostPieces = 14;
    for (std::uint64_t seed = 1;; ++seed) {
        Plan plan{seed, {}};
        rules::Game game({.seed = seed});
        rules::Events ignored;
        while (game.piecesLocked() < mostPieces && game.lines() == 0) {
            tapAll(game, plan.pieces.emplace_back(planPiece(game)), ignored);
        }
        if (game.lines() == 4) {
            return plan;
        }
    }
}

} // namespace testing
