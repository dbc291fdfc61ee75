#pragma once

#include "rules/game/game.hpp"

#include <string>
#include <vector>

namespace testing {

/// Rows of a well, top first, down to the floor. `@` is the falling piece.
using Board = std::vector<std::string>;

/// A game to play by hand, a key at a time.
class Table {
public:
    explicit Table(const rules::GameSpec& spec = {}, const rules::Handling& handling = {})
        : game(spec, handling) {}
    /// The `@` cells must have the shape of `kind`.
    Table(rules::PieceKind kind, const Board& board, const rules::GameSpec& spec = {},
          const rules::Handling& handling = {});

    void press(rules::Action action);
    void release(rules::Action action);
    void tap(rules::Action action);
    void wait(rules::Time span);

    /// Drops an upright I into the gap of a new stack that it completes `rows` rows of. The stack
    /// has one block more, unless the clear is to be perfect.
    void clearRows(int rows, bool perfect = false);

    /// The lowest rows.
    [[nodiscard]] Board board(int rows) const;
    /// Of the falling piece.
    [[nodiscard]] int leftColumn() const;
    [[nodiscard]] int row() const { return game.piece()->lowestRow(); }

    template <typename Kind>
    [[nodiscard]] int count() const {
        int found = 0;
        for (const rules::Event& event : events) {
            found += std::holds_alternative<Kind>(event) ? 1 : 0;
        }
        return found;
    }

    rules::Game game;
    rules::Events events;
};

/// The letters of a game's first pieces.
std::string piecesDealt(const rules::GameSpec& spec, int count);

} // namespace testing
