#include "learn/series/training.hpp"

#include "engine/sys/language.hpp"

namespace learn {

using engine::tr;

rules::Events Training::update(engine::Millis now) {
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

bool Training::confirm(engine::Millis now) {
    if (!hasVerdict()) {
        return true;
    }
    tellSeries();
    m_hasTold = false;
    if (m_practice.value().verdict().kind == Verdict::Kind::Missed) {
        m_practice.value().tryAgain(now);
        return true;
    }
    m_practice.reset();
    return m_series->advance();
}

void Training::tellSeries() {
    const bool hasNews = hasVerdict() || m_practice.value().isShowing();
    if (hasNews && !m_hasTold) {
        m_series->note(m_practice.value());
    }
    m_hasTold = hasNews;
}

std::string Training::confirmation() const {
    const Practice& practice = m_practice.value();
    if (const std::optional<LastChance>& chance = practice.lastChance();
        chance && chance->pieces > 0) {
        return tr("Back to piece {}", chance->pieces + 1);
    }
    return practice.verdict().kind == Verdict::Kind::Solved ? tr("Go on") : tr("Try again");
}

BoardMaker Training::analyse(engine::Millis now) {
    Practice& practice = m_practice.value();
    practice.letGoOfKeys(now);
    if (practice.isShowing()) {
        practice.restart(now);
    }
    if (practice.verdict().kind != Verdict::Kind::Solved) {
        practice.noteHelp();
    }
    return boardOfPractice(practice);
}

std::pair<std::string, std::string> Training::words() const {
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

std::string Training::remark() const {
    const Practice& practice = m_practice.value();
    if (practice.guide().hasStrayed) {
        return tr("You have left the outlines.");
    }
    return engine::counted(practice.exercise().pieceLimit() - practice.game().piecesLocked(),
                           "{} piece left · no clock", "{} pieces left · no clock");
}

} // namespace learn
