#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace rules {

/// x counts from the left wall and y upward from the floor.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    bool operator==(const Cell&) const = default;
};

inline constexpr Cell oneDown{0, -1};

enum class PieceKind : std::uint8_t { I, O, T, J, L, S, Z };
inline constexpr int pieceKindCount = 7;
inline constexpr std::array allPieceKinds{PieceKind::I, PieceKind::O, PieceKind::T, PieceKind::J,
                                          PieceKind::L, PieceKind::S, PieceKind::Z};

/// North is how a piece spawns; each later value is one more clockwise rotation.
enum class Facing : std::uint8_t { North, East, South, West };
inline constexpr int facingCount = 4;

using PieceCells = std::array<Cell, 4>;

struct Shape {
    int boxSize;
    int spawnColumn;
    PieceCells north;
};

inline constexpr std::array<Shape, pieceKindCount> shapes{{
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

inline constexpr auto cellsInBox = [] {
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

struct Piece {
    PieceKind kind = PieceKind::I;
    Facing facing = Facing::North;
    /// The bottom-left corner of the square box in which the piece rotates.
    Cell box;

    /// The cells are sorted from the floor: by row, then by column.
    [[nodiscard]] constexpr PieceCells cells() const {
        const PieceCells& cells = cellsInBox[static_cast<int>(kind)][static_cast<int>(facing)];
        return {cells[0] + box, cells[1] + box, cells[2] + box, cells[3] + box};
    }
    [[nodiscard]] constexpr int lowestRow() const {
        return box.y + cellsInBox[static_cast<int>(kind)][static_cast<int>(facing)].front().y;
    }
    [[nodiscard]] constexpr Piece moved(Cell offset) const { return {kind, facing, box + offset}; }
    [[nodiscard]] constexpr Piece rotated(int clockwiseQuarters) const {
        const int quarters = (static_cast<int>(facing) + clockwiseQuarters) % facingCount;
        return {kind, static_cast<Facing>(quarters), box};
    }

    bool operator==(const Piece&) const = default;
};

/// A piece facing north in the spawn columns, with its lowest cells on `row`.
Piece spawned(PieceKind kind, int row);

/// The piece that covers exactly `cells`, given in any order, if they have its shape.
std::optional<Piece> pieceOn(PieceKind kind, Facing facing, PieceCells cells);

} // namespace rules
