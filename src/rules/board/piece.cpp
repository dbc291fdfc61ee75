#include "rules/board/piece.hpp"

namespace rules {

Piece spawned(PieceKind kind, int row) {
    const Piece piece{kind, Facing::North, {shapes[static_cast<int>(kind)].spawnColumn, 0}};
    return piece.moved({0, row - piece.lowestRow()});
}

std::optional<Piece> pieceOn(PieceKind kind, Facing facing, PieceCells cells) {
    sortFromFloor(cells);
    const Piece atOrigin{kind, facing, {}};
    const Piece piece = atOrigin.moved(cells.front() - atOrigin.cells().front());
    return piece.cells() == cells ? std::optional(piece) : std::nullopt;
}

} // namespace rules
