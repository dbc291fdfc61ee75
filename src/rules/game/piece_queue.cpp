#include "rules/game/piece_queue.hpp"

#include <algorithm>

namespace rules {

PieceQueue::PieceQueue(Dealing dealing, std::uint64_t seed) : m_dealing(dealing), m_random(seed) {
    for (int kind = 0; kind < pieceKindCount; ++kind) {
        m_bag[kind] = static_cast<PieceKind>(kind);
    }
    std::ranges::generate(m_queue, [this] { return draw(); });
}

PieceKind PieceQueue::deal() {
    const PieceKind kind = m_queue.front();
    std::shift_left(m_queue.begin(), m_queue.end(), 1);
    m_queue.back() = draw();
    ++m_dealt;
    return kind;
}

PieceKind PieceQueue::draw() {
    if (m_dealing == Dealing::Uniform || m_leftInBag == 0) {
        m_leftInBag = pieceKindCount;
    }
    const int place = m_random.below(m_leftInBag);
    const PieceKind kind = m_bag[place];
    if (m_dealing == Dealing::Bags) {
        std::swap(m_bag[place], m_bag[--m_leftInBag]);
    }
    return kind;
}

} // namespace rules
