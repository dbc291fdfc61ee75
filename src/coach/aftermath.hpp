#pragma once

#include "bot/moves/field.hpp"

#include <vector>

namespace coach {

using Cells = std::vector<rules::Cell>;

/// What one placement does to a field.
struct Aftermath {
    Aftermath(const bot::Field& before, const rules::Piece& piece);

    [[nodiscard]] Cells blocksIn(int column) const {
        Cells found = blocks;
        std::erase_if(found, [column](rules::Cell cell) { return cell.x != column; });
        return found;
    }

    bot::Field field;
    int rows;
    /// These cells of the piece are left after any clear.
    Cells blocks;
    /// These empty cells were open to the sky until the piece covered them.
    Cells covered;
    /// These blocks lie above a cell that was covered already.
    Cells overHoles;
};

} // namespace coach
