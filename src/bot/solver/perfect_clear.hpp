#pragma once

#include "bot/search/situation.hpp"
#include "bot/solver/solver.hpp"

namespace bot {

/// Looks for the shortest perfect clear that the pieces in view allow, a slice at a time.
class PerfectClearSearch {
public:
    PerfectClearSearch(const Situation& situation, int mostPieces);

    /// Returns whether the search has finished.
    bool work(Deadline deadline = noDeadline);
    /// The line is empty unless a perfect clear has been found.
    [[nodiscard]] const Line& line() const { return m_line; }

private:
    /// Starts on the next height that the pieces could fill exactly. Returns whether there is one.
    bool startNextHeight();

    Field m_field;
    std::vector<rules::PieceKind> m_queue;
    bool m_holdUsed;
    int m_mostPieces;
    int m_rows;
    Solver m_solver;
    bool m_isSearching = false;
    Line m_line;
};

} // namespace bot
