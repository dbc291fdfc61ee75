#include "rules/piece.hpp"

#include <algorithm>

namespace rules {
namespace {

constexpr int facingCount = 4;

struct Shape {
    int boxSize;
    int spawnColumn;
    PieceCells north;
};

constexpr std::array<Shape, pieceKindCount> shapes{{
    {4, 3, {{{0, 2}, {1, 2}, {2, 2}, {3, 2}}}}, // I
    {2, 4, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}}, // O
    {3, 3, {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}}}, // T
    {3, 3, {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}}}, // J
    {3, 3, {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}}}, // L
    {3, 3, {{{0, 1}, {1, 1}, {1, 2}, {2, 2}}}}, // S
    {3, 3, {{{1, 1}, {2, 1}, {0, 2}, {1, 2}}}}, // Z
}};

constexpr void sortFromFloor(PieceCells& cells) {
    std::sort(cells.begin(), cells.end(),
              [](Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
}

constexpr auto cellsInBox = [] {
    std::array<std::array<PieceCells, facingCount>, pieceKindCount> table{};
    for (int kind = 0; kind < pieceKindCount; ++kind) {
        PieceCells cells = shapes[kind].north;
        for (PieceCells& entry : table[kind]) {
            sortFromFloor(cells);
            entry = cells;
            for (Cell& cell : cells) {
                cell = {cell.y, shapes[kind].boxSize - 1 - cell.x};
            }
        }
    }
    return table;
}();

} // namespace

PieceCells Piece::cells() const {
    PieceCells cells = cellsInBox[static_cast<int>(kind)][static_cast<int>(facing)];
    for (Cell& cell : cells) {
        cell = cell + box;
    }
    return cells;
}

Piece Piece::turned(int clockwiseQuarters) const {
    const int quarters = (static_cast<int>(facing) + clockwiseQuarters) % facingCount;
    return {kind, static_cast<Facing>(quarters), box};
}

Piece spawned(PieceKind kind, int row) {
    const Piece piece{kind, Facing::North, {shapes[static_cast<int>(kind)].spawnColumn, 0}};
    return piece.moved({0, row - piece.lowestRow()});
}

std::optional<Piece> pieceOn(PieceKind kind, Facing facing, PieceCells cells) {
    sortFromFloor(cells);
    const Piece atOrigin{kind, facing, {}};
    const Piece piece = atOrigin.moved(cells.front() - atOrigin.cells().front());
    return piece.cells() == cells ? std::optional(piece) : std::nullopt;
}

} // namespace rules
