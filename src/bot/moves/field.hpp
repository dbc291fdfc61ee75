#pragma once

#include "rules/board/well.hpp"

#include <bit>

namespace bot {

using RowBits = std::uint16_t;
inline constexpr unsigned fullRow = (1U << rules::maxWidth) - 1;

/// A well as bare bits: bit x of row y. It is ten columns wide or, for a narrower well, walled in.
class Field {
public:
    explicit Field(int width = rules::maxWidth)
        : m_wall(static_cast<RowBits>(fullRow >> width << width)) {}

    explicit Field(const rules::Well& well) : Field(well.width()) {
        for (; m_height < well.stackHeight(); ++m_height) {
            for (int x = 0; x < well.width(); ++x) {
                m_rows[m_height] |= static_cast<RowBits>(well.isFree({x, m_height}) ? 0 : 1 << x);
            }
        }
    }

    [[nodiscard]] int width() const { return std::bit_width(columns()); }
    /// A bit for each.
    [[nodiscard]] unsigned columns() const { return fullRow ^ m_wall; }
    [[nodiscard]] int height() const { return m_height; }
    /// Also of a few rows above the well.
    [[nodiscard]] unsigned row(int y) const { return m_rows[y]; }

    /// For a piece between the walls.
    [[nodiscard]] bool fits(const rules::Piece& piece) const {
        return std::ranges::none_of(
            piece.cells(), [this](rules::Cell cell) { return (row(cell.y) >> cell.x & 1) != 0; });
    }

    /// Returns how many rows that cleared.
    int lock(const rules::Piece& piece) {
        const rules::PieceCells cells = piece.cells();
        for (const rules::Cell cell : cells) {
            m_rows[cell.y] |= static_cast<RowBits>(1 << cell.x);
        }
        const int heightBefore = m_height = std::max(m_height, cells.back().y + 1);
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
    /// The spare rows on top spare every reader a check.
    std::array<RowBits, rules::wellRows + 5> m_rows{};
    RowBits m_wall;
    int m_height = 0;
};

} // namespace bot
