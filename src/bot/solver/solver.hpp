#pragma once

#include "bot/moves/placements.hpp"
#include "bot/search/deadline.hpp"
#include "bot/solver/endings.hpp"
#include "bot/solver/memo.hpp"

#include <span>

namespace bot {

inline constexpr int mostPiecesToSolve = 20;

struct SolverRules {
    Freedom freedom;
    int width = rules::standardWidth;
    bool hasHold = true;
    /// Without soft drop, a piece can only come straight down from above.
    bool hasSoftDrop = true;
    /// Each of the two memos has at most this many entries, of 32 bytes. Larger ones than the
    /// default take longer than a slice to grow.
    std::size_t memoEntries = 1U << 14;
};

/// Finds out whether a queue can fill some gaps exactly, which is a perfect clear.
///
/// This is a depth-first search that tries the smoothest fields first, and leaves out those whose
/// gaps cannot be divided into pieces. With a hold, each step may take either of the first two
/// pieces that are left. It remembers the moves of each field, and every field from which the
/// pieces that were left have failed. Both stay true for the next queue, which is what makes
/// thousands of queues cheap. It keeps its own stack, so that it can stop at a deadline and go on.
class Solver {
public:
    explicit Solver(const SolverRules& rules);

    /// The gaps may need at most mostPiecesToSolve. A held piece goes second in `queue`. If the
    /// hold has been used, the first piece must be played first.
    void start(Gaps gaps, std::span<const rules::PieceKind> queue, bool holdUsed = false);
    /// Returns whether the search has finished.
    bool work(Deadline deadline = noDeadline);

    [[nodiscard]] bool isSolved() const { return m_isSolved; }
    /// The queue must be solved.
    [[nodiscard]] Line solution() const;
    /// Estimates how much of the search is behind, from 0 to 1.
    [[nodiscard]] double progress() const;
    /// Counts the fields that have been entered since the start.
    [[nodiscard]] std::int64_t nodes() const { return m_nodes; }

private:
    /// The pieces that are left, in three bits each, with the first in the lowest.
    using Pieces = std::uint64_t;

    struct Move {
        Gaps gaps;
        Endings endings;
        int roughness;
        rules::PieceKind kind;
    };

    /// The moves of one piece on one field are these of `m_knownMoves`.
    struct MoveRange {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    struct Level {
        Gaps gaps = 0;
        Pieces pieces = 0;
        std::vector<Move> moves{};
        std::size_t tried = 0;
    };

    void step();
    void enter(Gaps gaps, Pieces pieces, bool mayHold);
    [[nodiscard]] Pieces without(rules::PieceKind kind, Pieces pieces) const;
    [[nodiscard]] Endings endingsWith(Pieces pieces) const;
    MoveRange movesOf(Gaps gaps, rules::PieceKind kind);
    void listPlacements(Gaps gaps, rules::PieceKind kind, const Freedom& freedom,
                        std::vector<Placement>& placements) const;

    SolverRules m_rules;
    Memo<bool> m_failures;
    Memo<MoveRange> m_moveRanges;
    std::vector<Move> m_knownMoves;
    std::vector<Placement> m_placements;
    /// The first `m_depth` of these are the line that is being tried.
    std::array<Level, mostPiecesToSolve> m_levels;
    std::size_t m_depth = 0;
    std::int64_t m_nodes = 0;
    bool m_isSolved = false;
};

} // namespace bot
