#include "support/boards.hpp"

#include "notation/notation.hpp"

#include <algorithm>
#include <stdexcept>

namespace testing {

Table::Table(rules::PieceKind kind, const Board& board, const rules::GameSpec& spec,
             const rules::Handling& handling)
    : game(spec, handling) {
    Board stack = board;
    rules::PieceCells cells;
    std::size_t found = 0;
    for (int index = 0; index < std::ssize(stack); ++index) {
        for (std::size_t x = 0; (x = stack[index].find('@')) != std::string::npos;
             stack[index][x] = '.') {
            cells.at(found++) = {static_cast<int>(x), static_cast<int>(stack.size()) - 1 - index};
        }
    }
    game.replaceStack(notation::wellFromRows({stack.begin(), stack.end()}, game.rules().width));
    game.respawnAs(kind);
    for (int facing = 0; found > 0; ++facing) {
        if (facing == std::ssize(notation::facingNames)) {
            throw std::invalid_argument("the @ cells are not that piece");
        }
        if (const auto piece = rules::pieceOn(kind, static_cast<rules::Facing>(facing), cells)) {
            game.replacePiece(*piece);
            return;
        }
    }
}

void Table::press(rules::Action action) {
    game.apply({game.time(), action, rules::KeyChange::Press}, events);
}

void Table::release(rules::Action action) {
    game.apply({game.time(), action, rules::KeyChange::Release}, events);
}

void Table::tap(rules::Action action) {
    press(action);
    release(action);
}

void Table::wait(rules::Time span) {
    game.advanceTo(game.time() + span, events);
}

void Table::clearRows(int rows, bool perfect) {
    rules::Well well(game.well().width());
    for (int y = 0; y < rows; ++y) {
        for (int x = 1; x < well.width(); ++x) {
            well.set({x, y}, rules::Block::Garbage);
        }
    }
    if (!perfect) {
        well.set({1, rows}, rules::Block::Garbage);
    }
    wait(game.handling().dropGuard);
    game.replaceStack(well);
    game.replacePiece({rules::PieceKind::I, rules::Facing::East, {-2, 0}});
    tap(rules::Action::HardDrop);
}

Board Table::board(int rows) const {
    Board board = notation::rowsOf(game.well(), rows);
    for (const rules::Cell cell : game.lastPiece().cells()) {
        if (cell.y < rows && game.piece()) {
            board[rows - 1 - cell.y][cell.x] = '@';
        }
    }
    return board;
}

int Table::leftColumn() const {
    return std::ranges::min(game.lastPiece().cells(), {}, &rules::Cell::x).x;
}

std::string piecesDealt(const rules::GameSpec& spec, int count) {
    Table table(spec);
    std::string dealt;
    while (std::ssize(dealt) < count) {
        dealt += notation::letterOf(table.game.piece()->kind);
        table.clearRows(0);
    }
    return dealt;
}

} // namespace testing
