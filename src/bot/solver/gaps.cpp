#include "bot/solver/gaps.hpp"

namespace bot {
namespace {

constexpr int gapsPerRow = rules::standardWidth;
constexpr Gaps leftmostGaps = ((Gaps{1} << mostRowsToSolve * gapsPerRow) - 1) / fullRow;

unsigned rowOfGaps(Gaps gaps, int y) {
    return static_cast<unsigned>(gaps >> y * gapsPerRow) & fullRow;
}

/// Keeps the gaps that have another on their right.
Gaps besideAnother(Gaps gaps) {
    return gaps & gaps >> 1 & leftmostGaps * (fullRow >> 1);
}

} // namespace

Gaps gapsOf(const Field& field, int rows) {
    assert(field.height() <= rows && rows <= mostRowsToSolve);
    Gaps gaps = 0;
    for (int y = 0; y < rows; ++y) {
        gaps |= Gaps{field.columns() ^ field.row(y)} << y * gapsPerRow;
    }
    return gaps;
}

Field fieldWith(Gaps gaps, int width) {
    Field field(width);
    for (int y = 0; gaps != 0; ++y) {
        field.fillRow(y, field.columns() ^ rowOfGaps(gaps, 0));
        gaps >>= gapsPerRow;
    }
    return field;
}

int rowsIn(Gaps gaps) {
    int rows = 0;
    for (; gaps != 0; gaps >>= gapsPerRow) {
        ++rows;
    }
    return rows;
}

int cellsIn(Gaps gaps) {
    const auto upper = static_cast<std::uint64_t>(gaps >> 64);
    return std::popcount(static_cast<std::uint64_t>(gaps)) +
           (upper == 0 ? 0 : std::popcount(upper));
}

Gaps filledBy(const rules::Piece& piece, Gaps gaps) {
    const rules::PieceCells cells = piece.cells();
    for (const rules::Cell cell : cells) {
        gaps ^= Gaps{1} << (cell.y * gapsPerRow + cell.x);
    }
    for (int y = cells.back().y; y >= cells.front().y; --y) {
        if (rowOfGaps(gaps, y) == 0) {
            const Gaps below = (Gaps{1} << y * gapsPerRow) - 1;
            gaps = (gaps & below) | (gaps >> gapsPerRow & ~below);
        }
    }
    return gaps;
}

bool canBeFilled(Gaps gaps) {
    unsigned open = 0;
    unsigned joined = 0;
    for (Gaps rest = gaps; rest != 0; rest >>= gapsPerRow) {
        const unsigned row = rowOfGaps(rest, 0);
        open |= row;
        joined |= row & row >> 1;
    }
    // The last region need not be counted, since it has whatever the others leave.
    for (unsigned ends = open & ~joined; (ends & (ends - 1)) != 0; ends &= ends - 1) {
        const unsigned columnsUpToEnd = ends ^ (ends - 1);
        if (cellsIn(gaps & leftmostGaps * columnsUpToEnd) % 4 != 0) {
            return false;
        }
    }
    return true;
}

int roughnessOf(Gaps gaps) {
    const Gaps belowTopRow = (Gaps{1} << std::max(rowsIn(gaps) - 1, 0) * gapsPerRow) - 1;
    const Gaps roofed = gaps & ~(gaps >> gapsPerRow) & belowTopRow;
    return cellsIn(roofed) + cellsIn(gaps ^ besideAnother(gaps));
}

} // namespace bot
