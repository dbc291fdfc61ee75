#pragma once

#include "import/tetrio/board.hpp"
#include "import/tetrio/options.hpp"

namespace importing::tetrio {

/// The piece in play, whose height is a real number. The board and the options must outlive it.
class FallingPiece {
public:
    FallingPiece(rules::PieceKind kind, const Board& board, const Options& options);

    [[nodiscard]] rules::Piece piece() const { return at(m_height); }
    [[nodiscard]] rules::Spin spin() const { return m_spin; }
    [[nodiscard]] bool fits() const { return m_board->fits(piece()); }
    [[nodiscard]] bool isResting() const { return !m_board->fits(at(m_height - 1)); }
    [[nodiscard]] bool isOutOfResets() const;
    /// A piece that is spun on and on is pulled down by this many more rows a frame.
    [[nodiscard]] double penalty() const;

    /// Lifts a blocked piece until it fits, if it can.
    void riseUntilFree();
    /// These three return whether the piece moved. A step is one row at most.
    bool shift(int columns);
    bool rotate(int quarters);
    bool fall(double step);
    /// Lets the piece lie for so many frames, and returns whether it must lock.
    bool rest(double frames);

private:
    [[nodiscard]] rules::Piece at(double height) const;
    [[nodiscard]] rules::Spin judgeSpin(bool tookFullKick) const;
    void countReset();

    const Board* m_board;
    const Options* m_options;
    rules::PieceKind m_kind;
    rules::Facing m_facing = rules::Facing::North;
    int m_column;
    /// The top row of the piece's box is the whole part of this.
    double m_height;
    double m_lowestRow;
    rules::Spin m_spin = rules::Spin::None;
    double m_rested = 0;
    /// These two count from the last time that the piece reached a new lowest row.
    int m_resets = 0;
    int m_recentRotations = 0;
    int m_rotations = 0;
};

} // namespace importing::tetrio
