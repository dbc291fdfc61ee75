#pragma once

#include "bot/moves/field.hpp"

namespace bot {

/// The empty cells that a perfect clear has yet to fill, with ten bits for each row from the floor.
/// Every row that remains has one, so this is all that the solver knows of a field, and it is 0
/// once the perfect clear is made.
__extension__ using Gaps = unsigned __int128;

inline constexpr int mostRowsToSolve = 12;

/// The field may have no full row, and no block above these rows.
Gaps gapsOf(const Field& field, int rows);
Field fieldWith(Gaps gaps, int width);
int rowsIn(Gaps gaps);
int cellsIn(Gaps gaps);

/// Fills the piece's cells, which must all be gaps, and removes the rows that this completes.
Gaps filledBy(const rules::Piece& piece, Gaps gaps);

/// Where no row has gaps on both sides of the line between two columns, no piece will ever lie
/// across it. This is false if the gaps on one side of such a line are not a multiple of four.
bool canBeFilled(Gaps gaps);

/// Counts the runs of gaps along the rows, and the roofs over them. Smooth fields have the most
/// solutions.
int roughnessOf(Gaps gaps);

} // namespace bot
