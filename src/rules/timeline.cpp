#include "rules/timeline.hpp"

namespace rules {

Timeline::Timeline(const Setup& setup, Coaching coaching)
    : m_coaching(coaching), m_now{Game(setup)}, m_moments{m_now} {}

void Timeline::letPass(Time span, Events& events) {
    // A step at a time, so that each moment is kept just as its piece comes into play.
    for (; span > 0 && !game().isOver(); --span) {
        const std::size_t first = events.size();
        m_now.game.advanceTo(game().time() + 1, events);
        takeNote(events, first);
    }
}

void Timeline::strike(Action action, Stroke stroke, Events& events) {
    const std::size_t first = events.size();
    m_now.game.apply({game().time(), action, stroke}, events);
    takeNote(events, first);
}

void Timeline::undo(Events& events) {
    if (game().mode().forgiving) {
        goTo(m_index == 0 ? 0 : m_index - 1);
        events.emplace_back(Rewound{});
    }
}

void Timeline::redo(Events& events) {
    if (m_index + 1 < m_moments.size()) {
        goTo(m_index + 1);
        events.emplace_back(Rewound{});
    }
}

std::span<const Time> Timeline::lockTimes() const {
    return std::span(m_lockTimes).first(game().piecesLocked());
}

void Timeline::takeNote(Events& events, std::size_t first) {
    const bool forgiving = game().mode().forgiving;
    bool isNewMoment = false;
    for (std::size_t index = first; index < events.size(); ++index) {
        isNewMoment = isNewMoment || std::holds_alternative<Held>(events[index]);
        const auto* const lock = std::get_if<Locked>(&events[index]);
        if (lock == nullptr) {
            continue;
        }
        const int faults = faultsOf(*lock, game().rules(), m_coaching.turns);
        if (faults > 0 && forgiving && m_coaching.drill) {
            Correction correction{lock->piece,
                                  shortestKeys(lock->piece, game().rules(), m_coaching.turns)};
            m_moments[m_index].tally.finesseFaults += faults;
            goTo(m_index);
            m_correction = std::move(correction);
            events.erase(events.begin() + static_cast<long>(index), events.end());
            events.emplace_back(Rewound{.forFault = true});
            return;
        }
        m_now.tally.add(*lock, faults);
        m_lockTimes.resize(game().piecesLocked(), game().time());
        m_lockTimes.back() = game().time();
        m_correction.reset();
        isNewMoment = true;
    }
    if (isNewMoment && forgiving) {
        m_moments.erase(m_moments.begin() + static_cast<long>(++m_index), m_moments.end());
        m_moments.push_back(m_now);
    }
}

void Timeline::goTo(std::size_t index) {
    m_index = index;
    m_now = m_moments[index];
    m_now.game.letGoAndRespawn();
    m_correction.reset();
}

} // namespace rules
