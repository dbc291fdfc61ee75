#include "import/tetrio/garbage.hpp"

#include "import/recording.hpp"

#include <algorithm>

namespace importing::tetrio {

void Garbage::receive(Attack attack) {
    // Each frame looks at all that is waiting, so this limit also bounds the time of a frame.
    constexpr int mostWaiting = 400;
    while (!m_inFlight.empty() && m_inFlight.front().id <= attack.heardUpTo) {
        m_inFlight.pop_front();
    }
    // Two attacks that cross on the network cancel each other there.
    while (m_options.cancelsInFlight && !m_inFlight.empty() && attack.rows > 0) {
        const int rows = std::min(attack.rows, m_inFlight.front().rows);
        attack.rows -= rows;
        m_inFlight.front().rows -= rows;
        if (m_inFlight.front().rows == 0) {
            m_inFlight.pop_front();
        }
    }
    if (waiting(0).rows + attack.rows > mostWaiting) {
        throw Error("has over 400 rows of garbage waiting");
    }
    if (attack.rows > 0) {
        m_incoming.push_back({attack});
    }
}

void Garbage::confirm(int id, int frame) {
    for (Incoming& incoming : m_incoming) {
        if (incoming.attack.id == id) {
            incoming.readyAt = frame + m_options.delay;
        }
    }
}

int Garbage::send(int rows, int piece) {
    const bool cancelsTwice = piece < m_options.openerPieces && waiting(0).rows >= m_rowsSent;
    const int sent = cancel(rows);
    if (cancelsTwice) {
        cancel(rows);
    }
    if (sent > 0 && m_hasOpponent) {
        ++m_attacksSent;
        m_inFlight.push_back({m_attacksSent, sent});
    }
    m_rowsSent += sent;
    return sent;
}

std::vector<rules::report::Rises> Garbage::takeReady(int frame) {
    std::vector<rules::report::Rises> rises;
    int room = m_options.mostRowsALock;
    for (Incoming& incoming : m_incoming) {
        if (room == 0 || !incoming.isReadyAt(frame)) {
            continue;
        }
        const int rows = std::min(room, incoming.attack.rows);
        int hole = 0;
        for (int row = 0; row < rows; ++row) {
            hole = drawHole();
        }
        rises.push_back({rows, incoming.attack.hole.value_or(hole)});
        room -= rows;
        incoming.attack.rows -= rows;
        if (incoming.attack.rows == 0) {
            changeHole();
        }
    }
    std::erase_if(m_incoming, [](const Incoming& incoming) { return incoming.attack.rows == 0; });
    return rises;
}

rules::report::Waits Garbage::waiting(int frame) const {
    rules::report::Waits waits;
    for (const Incoming& incoming : m_incoming) {
        waits.rows += incoming.attack.rows;
        waits.ready += incoming.isReadyAt(frame) ? incoming.attack.rows : 0;
    }
    return waits;
}

int Garbage::cancel(int rows) {
    while (rows > 0 && !m_incoming.empty()) {
        int& waiting = m_incoming.front().attack.rows;
        const int cancelled = std::min(rows, waiting);
        rows -= cancelled;
        waiting -= cancelled;
        if (waiting == 0) {
            m_incoming.pop_front();
            if (m_options.redrawsOnCancel) {
                changeHole();
            }
        }
    }
    return rows;
}

/// Every row takes one draw, but only the first of all decides a column.
int Garbage::drawHole() {
    const int drawn = m_random.below(m_width);
    m_hole = m_hole.value_or(drawn);
    return *m_hole;
}

void Garbage::changeHole() {
    m_random.below(m_width); // This draw decides whether the hole changes, which it always does.
    m_hole = m_random.below(m_width);
}

} // namespace importing::tetrio
