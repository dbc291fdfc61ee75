#include "learn/learner.hpp"

#include "learn/lessons/lesson_file.hpp"
#include "learn/openers/own_openers.hpp"
#include "learn/progress/revisit.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

namespace learn {

Learner::Learner(profile::Profile& profile)
    : bagSeed(session::randomSeed()), m_profile(profile),
      m_progressFile(progressFileOf(profile.home())) {
    readProgress();
}

void Learner::readProgress() try {
    // The file would lack the changes that are still on their way.
    if (m_profile.store().isWaiting(m_progressFile.path)) {
        return;
    }
    m_progress = progressIn(m_progressFile.read(), m_progressFile.path);
    if (!m_progress.damagedCards.empty()) {
        m_profile.report(
            engine::FileError(m_progressFile.path, "has a damaged card, which is left out").what());
    }
} catch (const engine::FileError& error) {
    m_profile.report(error.what());
}

void Learner::change(const std::function<void(Progress&)>& change) {
    change(m_progress);
    const auto edit = [change, file = m_progressFile.path](std::optional<std::string>& text) {
        Progress stored = progressIn(text, file);
        change(stored);
        text = textOf(stored);
    };
    m_profile.store().change(m_progressFile, edit);
}

std::vector<Card> Learner::cardsDue() {
    std::vector<Card> cards = m_progress.cardsDueOn(today());
    for (const Card& card : cards) {
        try {
            if (m_isPlayable.try_emplace(card.lesson, false).second) {
                lessonIn(card.lesson, fmt::format("card {}", card.id));
                m_isPlayable[card.lesson] = true;
            }
        } catch (const engine::FileError& error) {
            const std::string cause = fmt::format("{}; that card is left out", error.what());
            m_profile.report(engine::FileError(m_progressFile.path, cause).what());
        }
    }
    std::erase_if(cards, [this](const Card& card) { return !m_isPlayable.at(card.lesson); });
    return cards;
}

const Library& Learner::library() {
    if (!m_library) {
        m_library = libraryIn(m_profile.home());
        for (const std::string& problem : m_library->problems) {
            m_profile.report(problem);
        }
    }
    return *m_library;
}

const std::vector<coach::Opener>& Learner::ownOpeners() {
    if (!m_ownOpeners) {
        m_ownOpeners = ownOpenersIn(
            m_profile.home(), [this](const std::string& problem) { m_profile.report(problem); });
    }
    return *m_ownOpeners;
}

void Learner::deleteOpener(const engine::Path& file) {
    m_profile.store().change({file, 1}, [](std::optional<std::string>& code) { code.reset(); });
    m_profile.store().flush();
    m_ownOpeners.reset();
}

const std::vector<StoredStudy>& Learner::studies() {
    if (!m_studies) {
        // The study that has just been left must be among them.
        m_profile.store().flush();
        m_studies = storedStudies(m_profile);
    }
    return *m_studies;
}

ReviewLedger& Learner::reviews() {
    if (!m_reviews) {
        m_reviews.emplace(
            m_profile.home(), m_profile.store(),
            [this](const coach::Review& review) { addCardsOf(review); },
            [this] { return ownOpeners(); });
    }
    return *m_reviews;
}

void Learner::addCardsOf(const coach::Review& review) {
    if (review.header().kind == replay::Kind::Bot || review.header().isOfOthers() ||
        review.turningPoints().empty()) {
        return;
    }
    change([cards = cardsOf(review, today())](Progress& progress) {
        for (const Card& card : cards) {
            progress.addCard(card);
        }
    });
}

void Learner::refresh() {
    readProgress();
    m_library.reset();
    m_ownOpeners.reset();
    m_studies.reset();
    m_history.emplace(m_profile.home());
    m_wantsReport = false;
    m_report.reset();
}

bool Learner::work() {
    if (!m_history || m_history->readMore()) {
        return m_history.has_value();
    }
    if (m_wantsReport && !m_report) {
        m_report.emplace(*m_history);
    }
    return m_report ? m_report->readMore() : reviews().reviewMore(recentGamesIn(*m_history));
}

const MatchReport* Learner::report() {
    m_wantsReport = true;
    return m_report ? &*m_report : nullptr;
}

std::vector<coach::Habit> Learner::habits() {
    return m_history ? reviews().habitsIn(recentGamesIn(*m_history)).costliest()
                     : std::vector<coach::Habit>();
}

std::optional<rules::Time> Learner::bestTimeIn(const rules::GameSpec& race) const {
    std::optional<rules::Time> best;
    if (!m_history) {
        return best;
    }
    for (const profile::PastGame& game : m_history->games()) {
        if (game.header.spec == race && game.result.kind == replay::Kind::Game &&
            game.result.state == rules::State::Won) {
            best = std::min(game.result.time, best.value_or(game.result.time));
        }
    }
    return best;
}

} // namespace learn
