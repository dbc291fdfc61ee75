#pragma once

#include "rules/board/piece.hpp"
#include "rules/random.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <tuple>

namespace rules {

/// The supply of pieces. It always knows the next few, however many the rules show.
class PieceQueue {
public:
    using Queue = std::array<PieceKind, maxPreviews>;

    PieceQueue(Dealing dealing, std::uint64_t seed);

    PieceKind deal();
    [[nodiscard]] const Queue& queue() const { return m_queue; }
    [[nodiscard]] int dealt() const { return m_dealt; }
    void replace(int place, PieceKind kind) { m_queue.at(place) = kind; }

    [[nodiscard]] auto fields() const {
        return std::tie(m_dealing, m_random, m_bag, m_leftInBag, m_queue, m_dealt);
    }
    bool operator==(const PieceQueue&) const = default;

private:
    PieceKind draw();

    Dealing m_dealing;
    Random m_random;
    /// Always all seven; the first m_leftInBag have not been drawn yet.
    std::array<PieceKind, pieceKindCount> m_bag{};
    int m_leftInBag = 0;
    Queue m_queue{};
    int m_dealt = 0;
};

} // namespace rules
