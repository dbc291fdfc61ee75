#include "rules/game/garbage_queue.hpp"

#include "rules/random.hpp"

namespace rules {

void GarbageQueue::add(int rows, Time now, std::uint64_t seed, int width) {
    // The pieces and Dig have the streams below this.
    constexpr std::uint64_t firstStream = 2;
    constexpr int mostRows = 1000;
    const int hole = Random(seed, firstStream + m_received++).below(width);
    Attack& attack = *std::ranges::find(m_attacks.begin(), m_attacks.end() - 1, 0, &Attack::rows);
    attack = {now + delay, static_cast<std::uint16_t>(std::min(attack.rows + rows, mostRows)),
              static_cast<std::uint8_t>(hole)};
}

int GarbageQueue::cancel(int attack) {
    for (; attack > 0 && m_attacks.front().rows > 0; --attack) {
        takeRow();
    }
    return attack;
}

GarbageQueue::Rise GarbageQueue::raise(Well& well, Time now) {
    Rise rise;
    for (const int due = std::min(readyRows(now), mostRowsALock); rise.rows < due; ++rise.rows) {
        rise.fitted = well.raise(m_attacks.front().hole) && rise.fitted;
        takeRow();
    }
    return rise;
}

int GarbageQueue::rows() const {
    return readyRows(~Time{0});
}

int GarbageQueue::readyRows(Time now) const {
    int rows = 0;
    for (const Attack& attack : m_attacks) {
        rows += attack.readyAt <= now ? attack.rows : 0;
    }
    return rows;
}

void GarbageQueue::takeRow() {
    if (--m_attacks.front().rows == 0) {
        std::shift_left(m_attacks.begin(), m_attacks.end(), 1);
        m_attacks.back() = {};
    }
}

} // namespace rules
