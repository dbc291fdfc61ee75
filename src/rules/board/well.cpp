#include "rules/board/well.hpp"

#include <algorithm>
#include <cassert>

namespace rules {

bool holdsGarbage(const Row& row) {
    return row.has(Block::Garbage);
}

int ClearedRows::garbageRows() const {
    return static_cast<int>(std::count_if(blocks.begin(), blocks.begin() + count, holdsGarbage));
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

Piece Well::slid(Piece piece, Cell step) const {
    while (fits(piece.moved(step))) {
        piece = piece.moved(step);
    }
    return piece;
}

int Well::stackHeight() const {
    int height = wellRows;
    while (height > 0 && m_rows[height - 1].isEmpty()) {
        --height;
    }
    return height;
}

bool Well::isFull(int y) const {
    return !m_rows[y].has(Block::Empty, m_width);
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
            m_rows.back() = Row();
        }
    }
    return cleared;
}

void Well::removeFullRows() {
    const auto isFull = [this](const Row& row) { return !row.has(Block::Empty, m_width); };
    std::fill(std::remove_if(m_rows.begin(), m_rows.end(), isFull), m_rows.end(), Row());
}

bool Well::raise(int hole) {
    assert(hole >= 0 && hole < m_width);
    const bool hadRoom = m_rows.back().isEmpty();
    std::shift_right(m_rows.begin(), m_rows.end(), 1);
    for (int x = 0; x < m_width; ++x) {
        set({x, 0}, x == hole ? Block::Empty : Block::Garbage);
    }
    return hadRoom;
}

} // namespace rules
