#include "learn/series/study.hpp"

#include "engine/sys/language.hpp"

namespace learn {

using engine::tr;

rules::Events Study::update(engine::Millis now) {
    if (!m_practice) {
        std::optional<Exercise> next = m_series->take();
        if (!next) {
            return {};
        }
        m_practice.emplace(std::move(*next), m_settings, now);
    }
    rules::Events events = m_practice->update(now);
    tellSeries();
    return events;
}

bool Study::confirm(engine::Millis now) {
    if (!hasVerdict()) {
        return true;
    }
    tellSeries();
    m_hasTold = false;
    if (m_practice.value().verdict().kind == Verdict::Kind::Missed) {
        m_practice.value().restart(now);
        return true;
    }
    m_practice.reset();
    return m_series->advance();
}

void Study::tellSeries() {
    const bool hasNews = hasVerdict() || m_practice.value().isShowing();
    if (hasNews && !m_hasTold) {
        m_series->note(m_practice.value());
    }
    m_hasTold = hasNews;
}

std::string Study::confirmation() const {
    return m_practice.value().verdict().kind == Verdict::Kind::Solved ? tr("Go on")
                                                                      : tr("Try again");
}

std::pair<std::string, std::string> Study::words() const {
    const Practice& practice = m_practice.value();
    const std::string goal = wordsFor(practice.exercise().goal);
    switch (practice.verdict().kind) {
    case Verdict::Kind::Solved:
        return {tr("Well done"),
                practice.isClean() ? tr("Solved at the first try.") : tr("Solved.")};
    case Verdict::Kind::Missed: return {tr("Not quite"), practice.verdict().cause};
    default: return {practice.isShowing() ? tr("Watch") : tr("Goal"), goal};
    }
}

std::string Study::remark() const {
    const Practice& practice = m_practice.value();
    if (practice.guide().hasStrayed) {
        return tr("You have left the outlines.");
    }
    return engine::counted(practice.exercise().pieceLimit() - practice.game().piecesLocked(),
                           "{} piece left · no clock", "{} pieces left · no clock");
}

} // namespace learn
