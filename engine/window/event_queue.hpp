#pragma once

#include "engine/core/event.hpp"

#include <optional>
#include <vector>

namespace engine {

/// Gathers a round's events and gives them times that never go backward.
class EventQueue {
public:
    using Details = decltype(Event::what);

    explicit EventQueue(Millis start) : m_lastRound(start) {}

    /// An event with no time of its own gets that of the next one, so it displaces no key's.
    void add(Details what, std::optional<Millis> time = std::nullopt);
    /// Hands all over, with the times as they were given.
    void moveTo(EventQueue& other) {
        other.m_entries.insert(other.m_entries.end(), m_entries.begin(), m_entries.end());
        m_entries.clear();
    }

    [[nodiscard]] bool isEmpty() const { return m_entries.empty(); }
    /// The later of `moment` and the newest event's time.
    [[nodiscard]] Millis latestOf(Millis moment) const;
    /// Empties the queue. Each time is between the last call's `now` and this one's.
    std::vector<Event> take(Millis now);

private:
    struct Entry {
        Details what;
        std::optional<Millis> time;
    };

    std::vector<Entry> m_entries;
    Millis m_lastRound;
};

} // namespace engine
