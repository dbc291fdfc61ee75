#pragma once

#include "rules/board/well.hpp"

#include <bit>
#include <cassert>

namespace bot {

using RowBits = std::uint16_t;
inline constexpr unsigned fullRow = (1U << rules::standardWidth) - 1;

/// A well as a bitboard, in which bit x of row y is set for a filled cell. A field always has ten
/// columns, and those beyond a narrower well count as wall.
class Field {
public:
    explicit Field(int width = rules::standardWidth)
        : m_wall(static_cast<RowBits>(fullRow >> width << width)) {}

    explicit Field(const rules::Well& well) : Field(well.width()) {
        assert(well.width() <= rules::standardWidth);
        m_height = well.stackHeight();
        for (int y = 0; y < m_height; ++y) {
            for (int x = 0; x < well.width(); ++x) {
                if (!well.isFree({x, y})) {
                    m_rows[y] |= static_cast<RowBits>(1 << x);
                }
            }
        }
    }

    /// A field does not know the kinds of its blocks, so they all come back as garbage.
    [[nodiscard]] rules::Well toWell() const {
        rules::Well well(width());
        for (int y = 0; y < m_height; ++y) {
            for (unsigned bits = m_rows[y]; bits != 0; bits &= bits - 1) {
                well.set({std::countr_zero(bits), y}, rules::Block::Garbage);
            }
        }
        return well;
    }

    [[nodiscard]] int width() const { return std::bit_width(columns()); }
    /// The mask of the columns between the walls, which is also the value of a full row.
    [[nodiscard]] unsigned columns() const { return fullRow ^ m_wall; }
    [[nodiscard]] int height() const { return m_height; }
    /// `y` may be up to five rows above the well, where every row is empty.
    [[nodiscard]] unsigned row(int y) const { return m_rows[y]; }

    /// The piece must be inside the well, since only the stack is checked.
    [[nodiscard]] bool fits(const rules::Piece& piece) const {
        return std::ranges::none_of(
            piece.cells(), [this](rules::Cell cell) { return (row(cell.y) >> cell.x & 1) != 0; });
    }

    /// Adds blocks to a row, which they may not complete.
    void fillRow(int y, unsigned blocks) {
        m_rows[y] |= static_cast<RowBits>(blocks);
        if (blocks != 0) {
            m_height = std::max(m_height, y + 1);
        }
    }

    /// Adds the piece to the stack, and returns how many rows it cleared.
    int lock(const rules::Piece& piece) {
        const rules::PieceCells cells = piece.cells();
        for (const rules::Cell cell : cells) {
            m_rows[cell.y] |= static_cast<RowBits>(1 << cell.x);
        }
        m_height = std::max(m_height, cells.back().y + 1);
        const int heightBefore = m_height;
        for (int y = cells.back().y; y >= cells.front().y; --y) {
            if (m_rows[y] == columns()) {
                std::copy(&m_rows[y + 1], &m_rows[m_height + 1], &m_rows[y]);
                --m_height;
            }
        }
        return heightBefore - m_height;
    }

    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t hash = 0;
        for (int y = 0; y < m_height; ++y) {
            hash = (std::rotl(hash, 23) ^ m_rows[y]) * 0x9e37'79b9'7f4a'7c15;
        }
        return hash;
    }

private:
    /// The extra rows on top let callers look above the stack without a bounds check.
    std::array<RowBits, rules::wellRows + 5> m_rows{};
    RowBits m_wall;
    int m_height = 0;
};

/// The height of each column.
using Skyline = std::array<int, rules::standardWidth>;

/// A column is as high as the number of rows that have a block of it in or above them. All columns
/// are counted at once, each in six bits of one number, since branches would cost the search more.
inline Skyline skylineOf(const Field& field) {
    constexpr int counterBits = 6;
    static_assert(rules::wellRows < 1 << counterBits);
    static constexpr auto oneForEachBlock = [] {
        std::array<std::uint64_t, fullRow + 1> ones{};
        for (unsigned row = 1; row < ones.size(); ++row) {
            ones[row] = ones[row >> 1] << counterBits | (row & 1);
        }
        return ones;
    }();

    std::uint64_t counters = 0;
    unsigned covered = 0;
    for (int y = field.height() - 1; y >= 0; --y) {
        covered |= field.row(y);
        counters += oneForEachBlock[covered];
    }
    Skyline skyline{};
    for (int& height : skyline) {
        height = static_cast<int>(counters % (1 << counterBits));
        counters >>= counterBits;
    }
    return skyline;
}

inline bool liesUnderBlock(const rules::Piece& piece, const Skyline& skyline) {
    return std::ranges::any_of(piece.cells(),
                               [&skyline](rules::Cell cell) { return cell.y < skyline[cell.x]; });
}

} // namespace bot
