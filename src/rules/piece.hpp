#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>

namespace rules {

/// x counts from the left wall and y upward from the floor.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    [[nodiscard]] auto fields() const { return std::tie(x, y); }
    bool operator==(const Cell&) const = default;
};

inline constexpr Cell oneDown{0, -1};

enum class PieceKind : std::uint8_t { I, O, T, J, L, S, Z };
inline constexpr int pieceKindCount = 7;

/// North is how a piece spawns; each later value is one more clockwise turn.
enum class Facing : std::uint8_t { North, East, South, West };

using PieceCells = std::array<Cell, 4>;

struct Piece {
    PieceKind kind = PieceKind::I;
    Facing facing = Facing::North;
    /// The bottom-left corner of the square box in which the piece turns.
    Cell box;

    /// In reading order from the floor: by row, then by column.
    [[nodiscard]] PieceCells cells() const;
    [[nodiscard]] int lowestRow() const { return cells().front().y; }
    [[nodiscard]] Piece moved(Cell offset) const { return {kind, facing, box + offset}; }
    [[nodiscard]] Piece turned(int clockwiseQuarters) const;

    [[nodiscard]] auto fields() const { return std::tie(kind, facing, box); }
    bool operator==(const Piece&) const = default;
};

/// A piece facing north in the spawn columns, with its lowest cells on `row`.
Piece spawned(PieceKind kind, int row);

/// The piece that covers exactly `cells`, given in any order, if they have its shape.
std::optional<Piece> pieceOn(PieceKind kind, Facing facing, PieceCells cells);

} // namespace rules
