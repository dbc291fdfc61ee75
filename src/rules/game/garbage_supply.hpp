#pragma once

#include "rules/board/well.hpp"
#include "rules/random.hpp"

namespace rules {

/// A quota of garbage rows to dig through. They are fed in from below as room opens up.
struct GarbageSupply {
    /// The holes have a random stream of their own, so that digging never changes what is dealt.
    GarbageSupply(int rows, std::uint64_t seed) : rowsLeft(rows), random(seed, /*stream=*/1) {}

    void noteCleared(const ClearedRows& cleared);
    /// Returns false if that pushed a block out of the top.
    bool topUp(Well& well);

    bool operator==(const GarbageSupply&) const = default;

    /// This counts both the rows in the well and those still to come.
    int rowsLeft;
    Random random;
    /// This is -1 until the first row has been made.
    int lastHole = -1;

private:
    int nextHole(int width);
};

} // namespace rules
