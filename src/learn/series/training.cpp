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
    return skip();
}

bool Training::skip() {
    // One that is still being made has not been taken yet, and the series expects that first.
    if (!m_practice) {
        return true;
    }
    dropPractice();
    return m_series->advance();
}

bool Training::goTo(std::size_t step) {
    dropPractice();
    return m_series->goTo(step);
}

void Training::dropPractice() {
    m_practice.reset();
    m_hasTold = false;
}

session::Occasion Training::occasion() const {
    if (!m_practice) {
        return {session::Occasion::Stage::Exercise, rules::ActionSet()};
    }
    session::Occasion occasion = m_practice->occasion();
    occasion.maySkip = m_series->isEndless();
    occasion.hasLesson = m_series->lesson() != nullptr;
    return occasion;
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

std::pair<std::string, std::string> Training::words(const std::string& undoKey) const {
    const Practice& practice = m_practice.value();
    const Verdict& verdict = practice.verdict();
    const std::string undoing = undoKey.empty() ? "" : " " + tr("{} takes a piece back.", undoKey);
    if (verdict.kind == Verdict::Kind::Solved) {
        return {tr("Well done"),
                practice.isClean() ? tr("Solved at the first try.") : tr("Solved.")};
    }
    if (verdict.kind == Verdict::Kind::Missed) {
        return {tr("Not quite"), verdict.cause + (practice.lastChance() ? "" : undoing)};
    }
    const std::string goal = wordsFor(practice.exercise().goal);
    if (practice.guide().hasStrayed()) {
        return {tr("Off the outline"), tr("A piece has missed its outline.") + undoing + " " +
                                           tr("Or find your own way:") + " " + goal};
    }
    return {practice.isShowing() ? tr("Watch") : tr("Goal"), goal};
}

std::string Training::remark() const {
    const Practice& practice = m_practice.value();

    return engine::counted(practice.exercise().pieceLimit() - practice.game().piecesLocked(),
                           "{} piece left · no clock", "{} pieces left · no clock");
}

} // namespace learn
