#pragma once

#include "rules/board/piece.hpp"

#include <array>
#include <cstdint>

namespace rules {

/// What fills a cell. The first seven are in the order of PieceKind.
enum class Block : std::uint8_t { I, O, T, J, L, S, Z, Garbage, Empty };

constexpr Block blockOf(PieceKind kind) {
    return static_cast<Block>(kind);
}

inline constexpr int minWidth = 4;
inline constexpr int standardWidth = 10;
inline constexpr int maxWidth = 12;
/// The rows that the player sees. Those above them are a buffer.
inline constexpr int visibleRows = 20;
inline constexpr int wellRows = 40;

/// The blocks of one row. Each takes four bits, because undo keeps a copy of the well for every
/// piece.
class Row {
public:
    [[nodiscard]] constexpr Block operator[](int x) const {
        return static_cast<Block>(((m_bits >> shiftOf(x)) & mask) ^ emptyCode);
    }

    constexpr void set(int x, Block block) {
        m_bits &= ~(mask << shiftOf(x));
        m_bits |= (static_cast<std::uint64_t>(block) ^ emptyCode) << shiftOf(x);
    }

    [[nodiscard]] constexpr bool isEmpty() const { return m_bits == 0; }

    /// Whether one of the first `width` cells is this block.
    [[nodiscard]] constexpr bool has(Block block, int width = maxWidth) const {
        for (int x = 0; x < width; ++x) {
            if ((*this)[x] == block) {
                return true;
            }
        }
        return false;
    }

    bool operator==(const Row&) const = default;

private:
    static constexpr std::uint64_t mask = 0xF;
    /// Each block is stored as its difference from this one, so that an empty row is all zeros.
    static constexpr auto emptyCode = static_cast<std::uint64_t>(Block::Empty);

    static constexpr int shiftOf(int x) { return 4 * x; }

    std::uint64_t m_bits = 0;
};

bool holdsGarbage(const Row& row);

/// The rows that one lock removed, lowest first, as they were just before.
struct ClearedRows {
    int count = 0;
    std::array<int, 4> heights{};
    std::array<Row, 4> blocks{};

    /// Counts those that held any garbage.
    [[nodiscard]] int garbageRows() const;

    bool operator==(const ClearedRows&) const = default;
};

/// The walls, the floor and the stack of locked blocks.
class Well {
public:
    explicit Well(int width) : m_width(width) {}

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] Block at(Cell cell) const { return m_rows[cell.y][cell.x]; }
    [[nodiscard]] const std::array<Row, wellRows>& rows() const { return m_rows; }
    /// This is false for a filled cell and for any cell outside the well.
    [[nodiscard]] bool isFree(Cell cell) const {
        return cell.x >= 0 && cell.x < m_width && cell.y >= 0 && cell.y < wellRows &&
               at(cell) == Block::Empty;
    }
    [[nodiscard]] bool fits(const Piece& piece) const {
        const PieceCells cells = piece.cells();
        return isFree(cells[0]) && isFree(cells[1]) && isFree(cells[2]) && isFree(cells[3]);
    }
    /// Whether a block lies anywhere above a cell of `piece`.
    [[nodiscard]] bool covers(const Piece& piece) const;
    /// Repeats `step` for as long as the piece fits.
    [[nodiscard]] Piece slid(Piece piece, Cell step) const;
    /// Where `piece` comes to rest if it falls straight down.
    [[nodiscard]] Piece landing(const Piece& piece) const { return slid(piece, oneDown); }
    /// The number of rows up to and including the highest block.
    [[nodiscard]] int stackHeight() const;

    void set(Cell cell, Block block) { m_rows[cell.y].set(cell.x, block); }
    /// Adds `piece` to the stack and removes the rows that it completes.
    ClearedRows lock(const Piece& piece);
    void removeFullRows();
    /// Pushes the stack up by a row of garbage. Returns false if a block went out of the top.
    bool raise(int hole);

    bool operator==(const Well&) const = default;

private:
    [[nodiscard]] bool isFull(int y) const;

    int m_width;
    std::array<Row, wellRows> m_rows{};
};

} // namespace rules
