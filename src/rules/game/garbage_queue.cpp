#include "rules/game/garbage_queue.hpp"

#include "rules/random.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace rules {

void GarbageQueue::add(int rows, Time readyAt, std::uint64_t seed, int width) {
    // The randomiser and the garbage supply use the streams below this one.
    constexpr std::uint64_t firstStream = 2;
    constexpr int mostRows = 1000;
    const int hole = Random(seed, firstStream + received).below(width);
    ++received;
    // The search leaves out the last entry, so it ends there if no other is spare.
    Attack& attack = *std::ranges::find(attacks.begin(), attacks.end() - 1, 0, &Attack::rows);
    attack = {readyAt, static_cast<std::uint16_t>(std::min(attack.rows + rows, mostRows)),
              static_cast<std::uint8_t>(hole)};
}

int GarbageQueue::cancel(int attack) {
    while (attack > 0 && attacks.front().rows > 0) {
        takeRow();
        --attack;
    }
    return attack;
}

GarbageQueue::Rise GarbageQueue::raise(Well& well, Time now, int messiness) {
    Rise rise{.rows = std::min(readyRows(now), mostRowsALock)};
    for (int row = 0; row < rise.rows; ++row) {
        const bool hadRoom = well.raise(attacks.front().hole);
        if (!hadRoom) {
            rise.fitted = false;
        }
        // The attack itself is the seed, so that a game has nothing more to remember.
        Attack& attack = attacks.front();
        Random random(std::uint64_t{attack.readyAt} << 8 | attack.hole, attack.rows);
        if (random.below(100) < messiness) {
            const int step = 1 + random.below(well.width() - 1);
            attack.hole = static_cast<std::uint8_t>((attack.hole + step) % well.width());
        }
        takeRow();
    }
    return rise;
}

int GarbageQueue::rows() const {
    return readyRows(std::numeric_limits<Time>::max());
}

int GarbageQueue::readyRows(Time now) const {
    int ready = 0;
    for (const Attack& attack : attacks) {
        if (attack.readyAt <= now) {
            ready += attack.rows;
        }
    }
    return ready;
}

void GarbageQueue::takeRow() {
    assert(attacks.front().rows > 0);
    --attacks.front().rows;
    if (attacks.front().rows == 0) {
        std::shift_left(attacks.begin(), attacks.end(), 1);
        attacks.back() = {};
    }
}

} // namespace rules
