#include "rules/board/well.hpp"

#include <algorithm>
#include <cassert>

namespace rules {
namespace {

constexpr Row emptyRow = [] {
    Row row{};
    row.fill(Block::Empty);
    return row;
}();

} // namespace

bool holdsGarbage(const Row& row) {
    return std::ranges::count(row, Block::Garbage) > 0;
}

int ClearedRows::garbageRows() const {
    return static_cast<int>(std::count_if(blocks.begin(), blocks.begin() + count, holdsGarbage));
}

Well::Well(int width) : m_width(width) {
    m_rows.fill(emptyRow);
}

bool Well::isFree(Cell cell) const {
    return cell.x >= 0 && cell.x < m_width && cell.y >= 0 && cell.y < wellRows &&
           at(cell) == Block::Empty;
}

bool Well::fits(const Piece& piece) const {
    return std::ranges::all_of(piece.cells(), [this](Cell cell) { return isFree(cell); });
}

bool Well::covers(const Piece& piece) const {
    const int height = stackHeight();
    for (const Cell cell : piece.cells()) {
        for (int y = cell.y + 1; y < height; ++y) {
            if (!isFree({cell.x, y})) {
                return true;
            }
        }
    }
    return false;
}

Piece Well::landing(Piece piece) const {
    while (fits(piece.moved(oneDown))) {
        piece = piece.moved(oneDown);
    }
    return piece;
}

int Well::stackHeight() const {
    int height = wellRows;
    while (height > 0 && m_rows[height - 1] == emptyRow) {
        --height;
    }
    return height;
}

bool Well::isFull(int y) const {
    return std::count(m_rows[y].begin(), m_rows[y].begin() + m_width, Block::Empty) == 0;
}

ClearedRows Well::lock(const Piece& piece) {
    const PieceCells cells = piece.cells();
    for (const Cell cell : cells) {
        set(cell, blockOf(piece.kind));
    }

    ClearedRows cleared;
    for (int y = cells.front().y; y <= cells.back().y; ++y) {
        const int yNow = y - cleared.count;
        if (isFull(yNow)) {
            cleared.heights[cleared.count] = y;
            cleared.blocks[cleared.count] = m_rows[yNow];
            ++cleared.count;
            std::shift_left(m_rows.begin() + yNow, m_rows.end(), 1);
            m_rows.back() = emptyRow;
        }
    }
    return cleared;
}

void Well::removeFullRows() {
    const auto isFull = [this](const Row& row) {
        return std::count(row.begin(), row.begin() + m_width, Block::Empty) == 0;
    };
    std::fill(std::remove_if(m_rows.begin(), m_rows.end(), isFull), m_rows.end(), emptyRow);
}

bool Well::raise(int hole) {
    assert(hole >= 0 && hole < m_width);
    const bool hadRoom = m_rows.back() == emptyRow;
    std::shift_right(m_rows.begin(), m_rows.end(), 1);
    std::fill_n(m_rows.front().begin(), m_width, Block::Garbage);
    set({hole, 0}, Block::Empty);
    return hadRoom;
}

} // namespace rules
