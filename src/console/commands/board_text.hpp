#pragma once

#include "notation/fumen.hpp"

namespace console {

/// Writes the lowest rows of a well, top first, with the piece's cells as @.
std::vector<std::string> rowsWith(const rules::Piece& piece, const rules::Well& well, int height);

/// Draws pages side by side under their titles, as many as a narrow terminal has room for. Each
/// page must have a piece.
std::string pagesAsText(std::span<const notation::FumenPage> pages,
                        std::span<const std::string> titles);

} // namespace console
