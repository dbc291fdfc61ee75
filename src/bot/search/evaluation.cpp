#include "bot/search/evaluation.hpp"

namespace bot {
namespace {

/// Bit x of the result is bit x + `step` of `row`.
unsigned beside(unsigned row, int step) {
    return step > 0 ? row >> step : row << -step;
}

rules::Piece tCentredOn(unsigned columns, int y, rules::Facing facing) {
    return {rules::PieceKind::T, facing, {std::countr_zero(columns) - 1, y - 1}};
}

// Finds the highest of the usual places into which a T can be spun, by their shapes alone.
// Two shapes are looked for: the slot of a T-spin double, on the left, and that of a triple. Each
// test is made for all columns at once. They are drawn with `side` 1, and the T's cells as @:
//
//     #..      #..
//     @@@ y    ... y
//     #@#     #@#
//              @@
//             #@
std::optional<rules::Piece> findTSlot(const Field& field) {
    const auto empty = [&field](int y) { return y < 0 ? 0 : field.columns() & ~field.row(y); };
    unsigned open = empty(field.height() - 1);
    for (int y = field.height() - 2; y > 0 && open != 0; --y) {
        open &= empty(y);
        const unsigned roof = field.row(y + 1);
        const unsigned below = field.row(y - 1);
        for (const int side : {1, -1}) {
            const unsigned entrance = empty(y) & empty(y - 1) & beside(open & below, side);
            const unsigned doubles = entrance & open & beside(roof & empty(y) & below, -side);
            if (doubles != 0) {
                return tCentredOn(doubles, y, rules::Facing::South);
            }
            const unsigned tunnel = entrance & roof & beside(open, 2 * side);
            if (tunnel == 0) {
                continue;
            }
            const unsigned triples = tunnel & empty(y - 2) & empty(y - 3) &
                                     beside(empty(y - 2), side) &
                                     ~beside(empty(y - 1) | empty(y - 3), -side) &
                                     ~(empty(y - 4) & beside(empty(y - 3), side));
            if (triples != 0) {
                return tCentredOn(triples, y - 2,
                                  side > 0 ? rules::Facing::East : rules::Facing::West);
            }
        }
    }
    return std::nullopt;
}

/// This table counts the bits of a row and of one more column, for the edge at the wall. Not every
/// x86-64 has a popcount instruction.
constexpr auto bitCounts = [] {
    std::array<std::uint8_t, 2 * (fullRow + 1)> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits) {
        counts[bits] = static_cast<std::uint8_t>(std::popcount(bits));
    }
    return counts;
}();

/// Scores the holes of row `y`. `open` has the row's cells with nothing above them. A hole with two
/// of those beside it is an overhang, which a piece can still be tucked under.
int valueOfHoles(unsigned holes, unsigned open, int y, const Skyline& skyline,
                 const Weights& weights) {
    constexpr int deepest = 6;
    const unsigned overhangs = holes & ((open << 1 & open << 2) | (open >> 1 & open >> 2));
    int value = weights[Term::RowsWithHoles] + weights[Term::Overhangs] * bitCounts[overhangs] +
                weights[Term::Cavities] * bitCounts[holes ^ overhangs];
    for (; holes != 0; holes &= holes - 1) {
        value += weights[Term::BlocksOverHoles] *
                 std::min(skyline[std::countr_zero(holes)] - y - 1, deepest);
    }
    return value;
}

/// Scores the holes, and the transitions between filled and empty cells along rows and columns.
int valueOfRows(const Field& field, const Skyline& skyline, const Weights& weights) {
    const unsigned columns = field.columns();
    int value = 0;
    int rowTransitions = 0;
    int columnTransitions = bitCounts[columns ^ field.row(0)];
    unsigned covered = 0;
    for (int y = field.height() - 1; y >= 0; --y) {
        const unsigned row = field.row(y);
        const unsigned empty = columns ^ row;
        rowTransitions += bitCounts[empty ^ empty << 1] - 2;
        columnTransitions += bitCounts[row ^ field.row(y + 1)];
        if ((covered & empty) != 0) {
            value += valueOfHoles(covered & empty, empty & ~covered, y, skyline, weights);
        }
        covered |= row;
    }
    return value + weights[Term::RowTransitions] * rowTransitions +
           weights[Term::ColumnTransitions] * columnTransitions;
}

/// Returns the leftmost of the lowest columns.
int lowestColumn(int width, const Skyline& skyline) {
    constexpr int columnBits = 4;
    int lowest = skyline[0] << columnBits;
    for (int x = 1; x < width; ++x) {
        lowest = std::min(lowest, skyline[x] << columnBits | x);
    }
    return lowest % (1 << columnBits);
}

/// Scores the columns that lie below both their neighbours. Each row deeper counts for one more.
int valueOfGaps(int width, const Skyline& skyline, int well, const Weights& weights) {
    const auto heightOf = [&](int x) { return x < 0 || x >= width ? rules::wellRows : skyline[x]; };
    const auto sizeOfGap = [&](int x) {
        const int depth = std::max(std::min(heightOf(x - 1), heightOf(x + 1)) - skyline[x], 0);
        return depth * (depth + 1) / 2;
    };
    int gaps = 0;
    for (int x = 0; x < width; ++x) {
        gaps += sizeOfGap(x);
    }
    return weights[Term::WellDepth] * sizeOfGap(well) +
           weights[Term::GapDepth] * (gaps - sizeOfGap(well));
}

/// Scores the steps between columns. The well is no step, so it is filled up to its neighbour.
int valueOfBumps(int width, Skyline skyline, int well, const Weights& weights) {
    skyline[well] = skyline[well == 0 ? 1 : well - 1];
    int bumps = 0;
    int squares = 0;
    for (int x = 1; x < width; ++x) {
        const int bump = std::abs(skyline[x] - skyline[x - 1]);
        bumps += bump;
        squares += bump * bump;
    }
    return weights[Term::Bumps] * bumps + weights[Term::BumpsSquared] * squares;
}

/// Scores the skyline. Its lowest column counts as the well that is kept open for an I.
int valueOfSurface(const Field& field, const Skyline& skyline, const Weights& weights) {
    const int width = field.width();
    const int well = lowestColumn(width, skyline);
    int value =
        valueOfGaps(width, skyline, well, weights) + valueOfBumps(width, skyline, well, weights);

    const unsigned fullButForWell = field.columns() ^ 1U << well;
    int ready = 0;
    while (field.row(skyline[well] + ready) == fullButForWell) {
        ++ready;
    }
    const int fromWall = std::min(well, width - 1 - well);
    if (ready > 0 && fromWall < 2) {
        value += weights[fromWall == 0 ? Term::WellAtWall : Term::WellBesideWall];
    }
    return value + weights[Term::ReadyRows] * ready;
}

/// Scores the steps up that a piece meets on its way from the middle to a wall.
int valueOfClimbs(int width, const Skyline& skyline, const Weights& weights) {
    int value = 0;
    for (int x = 1; x < width; ++x) {
        const int toRight = skyline[x] - skyline[x - 1];
        const int climb = std::max(x < width / 2 ? -toRight : toRight, 0);
        value += climb * (weights[Term::Climbs] + climb * weights[Term::ClimbsSquared]);
    }
    return value;
}

int valueOfShape(const Field& field, const Weights& weights) {
    const Skyline skyline = skylineOf(field);
    const int climbs =
        weights[Term::Climbs] == 0 ? 0 : valueOfClimbs(field.width(), skyline, weights);
    return climbs + weights[Term::Height] * field.height() + valueOfRows(field, skyline, weights) +
           valueOfSurface(field, skyline, weights);
}

/// A slot that clears two rows or more is judged as if its T had been played, so that its roof is
/// no flaw.
int valueWithSlots(const Field& field, int spins, const Weights& weights) {
    const std::optional<rules::Piece> slot = spins > 0 ? findTSlot(field) : std::nullopt;
    if (!slot) {
        return valueOfShape(field, weights);
    }
    Field after = field;
    const int rows = after.lock(*slot);
    const int slotValue = weights[static_cast<Term>(static_cast<int>(Term::Slot0) + rows)];
    if (rows < 2) {
        return slotValue + valueOfShape(field, weights);
    }
    return slotValue + valueWithSlots(after, spins - 1, weights);
}

} // namespace

int valueOf(const Field& field, int lift, int spins, const Weights& weights) {
    const int height = field.height() + lift;
    return weights[Term::RowsOver10] * std::max(height - 10, 0) +
           weights[Term::RowsOver15] * std::max(height - 15, 0) +
           valueWithSlots(field, spins, weights);
}

} // namespace bot
