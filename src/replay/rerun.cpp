#include "replay/rerun.hpp"

#include "replay/fingerprint.hpp"
#include "replay/format/log.hpp"

#include <limits>

namespace replay {

Rerun::Rerun(SharedReplay replay)
    : m_replay(std::move(replay)),
      m_timeline(m_replay->header.spec, m_replay->header.handling, m_replay->header.coaching),
      m_kind(m_replay->header.kind), m_reader(m_replay->log) {
    readNext();
}

void Rerun::advanceTo(rules::Time time, rules::Events& events) {
    while (m_next && (m_nextAt <= time || this->time() < time)) {
        stepTowards(time, events);
    }
}

void Rerun::step(rules::Events& events) {
    constexpr rules::Time longestStep = 5000;
    stepTowards(time() + longestStep, events);
}

void Rerun::stepTowards(rules::Time time, rules::Events& events) {
    if (this->time() == m_nextAt) {
        applyNext(events);
    } else if (game().isOver()) {
        fail("the game ends early");
    } else {
        m_timeline.letPassToEvent(std::min(time, m_nextAt) - this->time(), events);
    }
    if (m_timeline.snapshotsMade() > mostSnapshots) {
        throw Error("has over 300,000 locks and holds");
    }
}

void Rerun::applyNext(rules::Events& events) {
    if (const auto* const move = std::get_if<rules::Move>(&m_next->what)) {
        const auto* const report = std::get_if<rules::Report>(move);
        if (report != nullptr && !game().canFollow(*report)) {
            fail("a move is impossible");
        }
        m_timeline.make(*move, events);
        const auto* const key = std::get_if<rules::KeyEvent>(move);
        if (key != nullptr && key->change != rules::KeyChange::Release) {
            m_pressedAt[static_cast<int>(key->action)] = time();
        }
    } else if (const auto* const check = std::get_if<Check>(&m_next->what)) {
        if (check->fingerprint != replay::fingerprintOf(game())) {
            fail("the game differs");
        }
    } else if (m_kind == Kind::Game) {
        m_kind = Kind::Practice;
    }
    readNext();
}

void Rerun::skip(std::size_t steps) {
    rules::Events unheard;
    for (; steps > 0 && m_next; --steps) {
        step(unheard);
        unheard.clear();
    }
}

std::string_view Rerun::played() const {
    return std::string_view(m_replay->log).substr(0, m_bytesPlayed);
}

bool Rerun::wasPressed(rules::Action action, rules::Time span) const {
    const std::optional<rules::Time>& pressedAt = m_pressedAt[static_cast<int>(action)];
    return game().isPressed(action) || (pressedAt && time() - *pressedAt < span);
}

void Rerun::readNext() {
    m_bytesPlayed = m_replay->log.size() - m_reader.rest().size();
    if (!m_reader.isAtEnd()) {
        m_next = takeEntry(m_reader);
        m_nextAt += m_next->wait;
        return;
    }
    m_next.reset();
    if (m_replay->seal && m_replay->seal->result != result()) {
        fail("the result differs");
    }
}

void Rerun::fail(std::string_view how) const {
    throw Error("does not play as it was recorded: " + std::string(how) + " at " +
                std::to_string(time()) + " ms");
}

Rerun verified(SharedReplay replay) {
    Rerun rerun(std::move(replay));
    rerun.skip(std::numeric_limits<std::size_t>::max());
    return rerun;
}

} // namespace replay
