#pragma once

#include "rules/board/well.hpp"
#include "rules/random.hpp"

#include <tuple>

namespace rules {

/// A quota of garbage rows to dig through, fed in from below as room opens up.
class GarbageSupply {
public:
    GarbageSupply(int rows, std::uint64_t seed) : m_rowsLeft(rows), m_random(seed, stream) {}

    /// In the well and still to come.
    [[nodiscard]] int rowsLeft() const { return m_rowsLeft; }
    void noteCleared(const ClearedRows& cleared);
    /// False if that pushed a block out of the top.
    bool topUp(Well& well);

    [[nodiscard]] auto fields() const { return std::tie(m_rowsLeft, m_random, m_lastHole); }
    bool operator==(const GarbageSupply&) const = default;

private:
    /// Apart from the pieces', so that how one digs never changes what is dealt.
    static constexpr std::uint64_t stream = 1;

    int m_rowsLeft;
    Random m_random;
    int m_lastHole = -1;
};

} // namespace rules
