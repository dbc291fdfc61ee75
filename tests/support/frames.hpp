#pragma once

#include "support/boards.hpp"

#include <vector>

namespace testing {

inline void passFrames(Table& table, int frames) {
    table.game.advanceTo(table.game.timeAfterFrames(frames), table.events);
}

/// Lets frames pass one by one, and returns the numbers of those after which `measure` had changed.
template <typename Measure>
std::vector<int> framesThatChange(Table& table, int frames, Measure measure) {
    std::vector<int> changes;
    for (; frames > 0; --frames) {
        const auto before = measure();
        passFrames(table, 1);
        if (measure() != before) {
            changes.push_back(table.game.frame());
        }
    }
    return changes;
}

/// Holds the soft drop until the piece locks, and returns how many frames then pass until the next.
inline int lockAndWait(Table& table) {
    table.press(rules::Action::SoftDrop);
    while (table.game.piece()) {
        passFrames(table, 1);
    }
    table.release(rules::Action::SoftDrop);
    const int lockedAt = table.game.frame();
    while (!table.game.piece() && !table.game.isOver()) {
        passFrames(table, 1);
    }
    return table.game.frame() - lockedAt;
}

/// Puts an upright I into the gap of a stack of which it completes `rows` rows.
inline void setUpClear(Table& table, int rows) {
    rules::Well well(rules::standardWidth);
    for (int cell = 0; cell < rows * 9; ++cell) {
        well.set({cell % 9, cell / 9}, rules::Block::J);
    }
    well.set({0, rows}, rules::Block::J);
    table.game.replaceStack(well);
    table.game.replacePiece({rules::PieceKind::I, rules::Facing::East, {7, 0}});
}

} // namespace testing
