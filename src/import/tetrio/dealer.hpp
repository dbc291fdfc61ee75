#pragma once

#include "rules/board/piece.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>

namespace importing::tetrio {

/// Lehmer's generator, which decides both the pieces and the holes.
class Lehmer {
public:
    explicit Lehmer(std::int64_t seed) : m_state(seed % modulus) {
        if (m_state <= 0) {
            m_state += modulus - 1;
        }
    }

    /// Returns a number from 0 up to but without `count`.
    int below(int count) {
        m_state = m_state * 16'807 % modulus;
        const double share = static_cast<double>(m_state - 1) / (modulus - 1);
        return static_cast<int>(share * count);
    }

private:
    static constexpr std::int64_t modulus = 2'147'483'647;

    std::int64_t m_state;
};

class Dealer {
public:
    Dealer(std::int64_t seed, bool avoidsSzoFirst) : m_random(seed) {
        using enum rules::PieceKind;
        addBag();
        while (avoidsSzoFirst && (m_queue[0] == S || m_queue[0] == Z || m_queue[0] == O)) {
            std::ranges::rotate(m_queue, m_queue.begin() + 1);
        }
    }

    rules::PieceKind deal() {
        if (m_queue.size() <= rules::pieceKindCount) {
            addBag();
        }
        const rules::PieceKind kind = m_queue.front();
        m_queue.pop_front();
        return kind;
    }

    /// At least a bag is known.
    [[nodiscard]] const std::deque<rules::PieceKind>& queue() const { return m_queue; }

private:
    void addBag() {
        using enum rules::PieceKind;
        std::array bag{Z, L, O, S, I, J, T};
        for (int last = rules::pieceKindCount - 1; last > 0; --last) {
            std::swap(bag[last], bag[m_random.below(last + 1)]);
        }
        m_queue.insert(m_queue.end(), bag.begin(), bag.end());
    }

    Lehmer m_random;
    std::deque<rules::PieceKind> m_queue;
};

} // namespace importing::tetrio
