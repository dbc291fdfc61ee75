#include "rules/game/timeline.hpp"

#include <utility>

namespace rules {

Timeline::Timeline(const Setup& setup, Coaching coaching)
    : m_coaching(coaching), m_now{Game(setup)}, m_mark(m_now) {}

void Timeline::letPass(Time span, Events& events) {
    while (span > 0 && !game().isOver()) {
        span -= letPassToEvent(span, events);
    }
}

/// Stopping there keeps each moment just as its piece comes into play.
Time Timeline::letPassToEvent(Time span, Events& events) {
    const std::size_t first = events.size();
    const Time passed = m_now.game.advanceToEvent(span, events);
    m_elapsed += passed;
    takeNote(events, first);
    return passed;
}

void Timeline::make(const Move& move, Events& events) {
    std::visit([&](const auto& kind) { obey(kind, events); }, move);
}

void Timeline::obey(KeyEvent strike, Events& events) {
    const std::size_t first = events.size();
    m_now.game.apply({game().time(), strike.action, strike.change}, events);
    takeNote(events, first);
}

void Timeline::obey(Undo /*undo*/, Events& events) {
    if (hasUndo()) {
        travel(m_past, m_future, events);
    }
}

void Timeline::obey(Redo /*redo*/, Events& events) {
    if (!m_future.isEmpty()) {
        travel(m_future, m_past, events);
    }
}

void Timeline::obey(Resign /*resign*/, Events& events) {
    m_now.game.resign(events);
}

void Timeline::obey(Garbage garbage, Events& events) {
    m_now.game.receiveGarbage(garbage.rows, events);
}

void Timeline::obey(const Handling& handling, Events& /*events*/) {
    m_now.game.setHandling(handling);
}

void Timeline::obey(const Position& position, Events& events) {
    if (game().mode().forgiving && !game().isOver()) {
        m_now.game.replaceAll(position);
        ++m_snapshotsMade;
        m_past.push(std::exchange(m_mark, m_now));
        m_future = {};
        events.emplace_back(Rewound{});
    }
}

void Timeline::takeNote(Events& events, std::size_t first) {
    const int momentsBefore = m_snapshotsMade;
    for (std::size_t index = first; index < events.size(); ++index) {
        m_snapshotsMade += std::holds_alternative<Held>(events[index]) ? 1 : 0;
        const auto* const lock = std::get_if<Locked>(&events[index]);
        if (lock == nullptr) {
            continue;
        }
        ++m_snapshotsMade;
        const int faults = faultsOf(*lock, game().rules(), m_coaching.turns);
        if (faults > 0 && game().mode().forgiving && m_coaching.drill) {
            Correction correction{lock->piece,
                                  shortestKeys(lock->piece, game().rules(), m_coaching.turns)};
            m_mark.tally.finesseFaults += faults;
            returnToMark();
            m_correction = std::move(correction);
            events.erase(events.begin() + static_cast<long>(index), events.end());
            events.emplace_back(Rewound{.forFault = true});
            return;
        }
        m_now.tally.add(*lock, faults);
        m_now.lockTimes.push(game().time());
        m_correction.reset();
    }
    if (m_snapshotsMade > momentsBefore && hasUndo()) {
        m_past.push(std::exchange(m_mark, m_now));
        m_future = {};
    }
}

void Timeline::travel(SharedStack<Moment>& from, SharedStack<Moment>& to, Events& events) {
    if (!from.isEmpty()) {
        to.push(std::exchange(m_mark, from.top()));
        from.pop();
    }
    returnToMark();
    events.emplace_back(Rewound{});
}

void Timeline::returnToMark() {
    const Handling handling = game().setup().handling;
    m_now = m_mark;
    m_now.game.setHandling(handling);
    m_now.game.letGoAndRespawn();
    m_correction.reset();
}

} // namespace rules
