#include "bot/solver/perfect_clear.hpp"

namespace bot {

PerfectClearSearch::PerfectClearSearch(const Situation& situation, int mostPieces)
    : m_field(situation.field), m_queue(situation.piecesInView()), m_holdUsed(situation.holdUsed),
      m_mostPieces(std::min({mostPieces, static_cast<int>(m_queue.size()), mostPiecesToSolve})),
      m_rows(std::max(m_field.height() - 1, 0)),
      m_solver({freedomUnder(situation.rules), m_field.width(), situation.rules.hasHold()}) {
    m_isSearching = startNextHeight();
}

bool PerfectClearSearch::startNextHeight() {
    while (m_rows < mostRowsToSolve) {
        ++m_rows;
        const Gaps gaps = gapsOf(m_field, m_rows);
        if (cellsIn(gaps) % 4 == 0 && cellsIn(gaps) <= 4 * m_mostPieces) {
            m_solver.start(gaps, m_queue, m_holdUsed);
            return true;
        }
    }
    return false;
}

bool PerfectClearSearch::work(Deadline deadline) {
    while (m_isSearching && m_solver.work(deadline)) {
        if (m_solver.isSolved()) {
            m_line = m_solver.solution();
        }
        m_isSearching = m_line.empty() && startNextHeight();
    }
    return !m_isSearching;
}

} // namespace bot
