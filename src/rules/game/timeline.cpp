#include "rules/game/timeline.hpp"

namespace rules {

Timeline::Timeline(const GameSpec& spec, const Handling& handling, Coaching coaching)
    : m_coaching(coaching), m_now{Game(spec, handling)}, m_mark(m_now) {}

void Timeline::letPass(Time span, Events& events) {
    while (span > 0 && !game().isOver()) {
        span -= letPassToEvent(span, events);
    }
}

/// Stopping at each event lets a snapshot be taken in the very millisecond of its lock.
Time Timeline::letPassToEvent(Time span, Events& events) {
    const std::size_t first = events.size();
    const Time passed = m_now.game.advanceToEvent(span, events);
    m_elapsed += passed;
    noteEvents(events, first);
    return passed;
}

void Timeline::make(const Move& move, Events& events) {
    std::visit([&](const auto& kind) { apply(kind, events); }, move);
}

std::optional<Position> Timeline::lastPosition() const {
    return m_now.position ? *m_now.position : game().spec().start.position;
}

void Timeline::apply(KeyEvent key, Events& events) {
    const std::size_t first = events.size();
    m_now.game.apply({game().time(), key.action, key.change}, events);
    noteEvents(events, first);
}

void Timeline::apply(Undo /*undo*/, Events& events) {
    if (hasUndo()) {
        travel(m_past, m_future, events);
    }
}

void Timeline::apply(Redo /*redo*/, Events& events) {
    if (!m_future.isEmpty()) {
        travel(m_future, m_past, events);
    }
}

void Timeline::apply(Resign /*resign*/, Events& events) {
    m_now.game.resign(events);
}

void Timeline::apply(Garbage garbage, Events& events) {
    m_now.game.receiveGarbage(garbage.rows, events);
}

void Timeline::apply(const Handling& handling, Events& /*events*/) {
    m_now.game.setHandling(handling);
}

void Timeline::apply(const Position& position, Events& events) {
    const bool fitsWell = position.well.width() == game().well().width();
    if (!game().flags().allowsPositions || !fitsWell || game().isOver()) {
        return;
    }
    m_now.game.replaceAll(position);
    m_now.position = std::make_shared<const Position>(position);
    ++m_snapshotsMade;
    takeSnapshot();
    events.emplace_back(Rewound{});
}

void Timeline::apply(const Report& report, Events& events) {
    const std::size_t first = events.size();
    m_now.game.follow(report, events);
    noteEvents(events, first);
}

/// Takes in the events from `first` on. If the drill takes a piece back, its lock and all that
/// followed are replaced by one Rewound.
void Timeline::noteEvents(Events& events, std::size_t first) {
    const int snapshotsBefore = m_snapshotsMade;
    for (std::size_t index = first; index < events.size(); ++index) {
        if (std::holds_alternative<Held>(events[index])) {
            ++m_snapshotsMade;
        }
        const auto* const lock = std::get_if<Locked>(&events[index]);
        if (lock == nullptr) {
            continue;
        }
        ++m_snapshotsMade;
        const int faults = faultsOf(*lock, game().spec(), m_coaching.rotations);
        if (faults > 0 && m_coaching.drill && game().flags().forgivesTopOut) {
            takeBack(*lock, faults);
            events.erase(events.begin() + static_cast<std::ptrdiff_t>(index), events.end());
            events.emplace_back(Rewound{.forFault = true});
            return;
        }
        m_now.tally.add(*lock, faults);
        if (game().sectionLength() > 0) {
            m_now.tally.noteSections(game().spec(), game().level(), game().time());
        }
        m_correction.reset();
    }
    if (m_snapshotsMade > snapshotsBefore && hasUndo()) {
        takeSnapshot();
    }
}

void Timeline::takeBack(const Locked& lock, int faults) {
    m_mark.tally.finesseFaults += faults;
    returnToMark();
    m_correction = {lock.piece, shortestKeys(lock.piece, game().rules(), m_coaching.rotations)};
}

void Timeline::takeSnapshot() {
    m_past.push(m_mark);
    m_mark = m_now;
    m_future = {};
}

/// Moves the mark one snapshot along, if there is one, and returns to it in any case.
void Timeline::travel(SharedStack<Snapshot>& from, SharedStack<Snapshot>& to, Events& events) {
    if (!from.isEmpty()) {
        to.push(m_mark);
        m_mark = from.top();
        from.pop();
    }
    returnToMark();
    events.emplace_back(Rewound{});
}

void Timeline::returnToMark() {
    const Handling handling = game().handling();
    m_now = m_mark;
    m_now.game.setHandling(handling);
    m_now.game.letGoAndRespawn();
    m_correction.reset();
}

} // namespace rules
