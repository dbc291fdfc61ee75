#include "import/recording.hpp"

#include <algorithm>

namespace importing {

void Side::add(Step step) {
    if (m_steps.size() == mostSteps) {
        throw Error("has over 2,000,000 keys and moves");
    }
    if (!m_steps.empty()) {
        step.time = std::max(step.time, m_steps.back().time);
    }
    m_steps.push_back(step);
}

void Side::addEntering(rules::Time time, const rules::report::Enters& enters) {
    add({time, enters});
    m_piece = enters.piece;
}

void Side::addMove(rules::Time time, const rules::Piece& piece) {
    if (piece != m_piece) {
        add({time, rules::report::MovesTo{piece.facing, piece.box}});
        m_piece = piece;
    }
}

} // namespace importing
