#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/lock_value.hpp"

#include <algorithm>
#include <vector>

namespace importing::tetrio {

/// A well of any height, which ours is not. In each row, bit x is set for a filled cell.
class Board {
public:
    Board(int width, int height) : m_width(width), m_rows(height + rules::visibleRows) {}

    [[nodiscard]] int rows() const { return static_cast<int>(m_rows.size()); }

    [[nodiscard]] bool isFree(rules::Cell cell) const {
        return cell.x >= 0 && cell.x < m_width && cell.y >= 0 && cell.y < rows() &&
               (m_rows[cell.y].blocks >> cell.x & 1) == 0;
    }

    [[nodiscard]] bool fits(const rules::Piece& piece) const {
        return std::ranges::all_of(piece.cells(),
                                   [this](rules::Cell cell) { return isFree(cell); });
    }

    /// Adds the piece, and removes the rows that it completes. `garbageRows` counts those of them
    /// that came as garbage.
    rules::Clear lock(const rules::Piece& piece, rules::Spin spin, int& garbageRows) {
        for (const rules::Cell cell : piece.cells()) {
            m_rows[cell.y].blocks |= 1U << cell.x;
        }
        rules::Clear clear{.spin = spin};
        for (int y = piece.cells().back().y; y >= piece.lowestRow(); --y) {
            if (m_rows[y].blocks == fullRow()) {
                ++clear.rows;
                garbageRows += m_rows[y].isGarbage ? 1 : 0;
                clear.hadGarbage = clear.hadGarbage || m_rows[y].isGarbage;
                m_rows.erase(m_rows.begin() + y);
                m_rows.emplace_back();
            }
        }
        clear.perfect = std::ranges::all_of(m_rows, [](Row row) { return row.blocks == 0; });
        return clear;
    }

    void raise(int hole) {
        m_rows.pop_back();
        m_rows.insert(m_rows.begin(), {fullRow() ^ 1U << hole, true});
    }

private:
    struct Row {
        unsigned blocks = 0;
        bool isGarbage = false;
    };

    [[nodiscard]] unsigned fullRow() const { return (1U << m_width) - 1; }

    int m_width;
    std::vector<Row> m_rows;
};

} // namespace importing::tetrio
