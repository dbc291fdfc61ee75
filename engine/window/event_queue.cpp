#include "engine/window/event_queue.hpp"

#include <algorithm>

namespace engine {

void EventQueue::add(Details what, std::optional<Millis> time) {
    // Dragging a corner gives sizes faster than a game can lay itself out for each.
    if (std::holds_alternative<Resized>(what) && !m_entries.empty() &&
        std::holds_alternative<Resized>(m_entries.back().what)) {
        m_entries.pop_back();
    }
    m_entries.push_back({std::move(what), time});
}

Millis EventQueue::latestOf(Millis moment) const {
    for (const Entry& entry : m_entries) {
        moment += elapsed(moment, entry.time.value_or(moment));
    }
    return moment;
}

std::vector<Event> EventQueue::take(Millis now) {
    std::vector<Event> events;
    // Ages, unlike moments, can be compared however long the loop has slept.
    Millis age = now - m_lastRound;
    auto nextTimed = m_entries.begin();
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        nextTimed = std::find_if(std::max(entry, nextTimed), m_entries.end(),
                                 [](const Entry& later) { return later.time.has_value(); });
        age = nextTimed == m_entries.end() ? 0 : std::min(age, elapsed(*nextTimed->time, now));
        events.push_back({now - age, std::move(entry->what)});
    }
    m_entries.clear();
    m_lastRound = now;
    return events;
}

} // namespace engine
