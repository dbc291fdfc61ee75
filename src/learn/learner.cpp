#include "learn/learner.hpp"

#include "learn/progress/revisit.hpp"
#include "session/new_game.hpp"

namespace learn {

Learner::Learner(profile::Profile& profile)
    : bagSeed(session::orRandom(std::nullopt)), m_profile(profile),
      m_store(profile.home(), [&profile](const std::string& message) { profile.report(message); }) {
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

ReviewLedger& Learner::reviews() {
    if (!m_reviews) {
        m_reviews.emplace(m_profile.home(),
                          [this](const coach::Review& review) { addCardsOf(review); });
    }
    return *m_reviews;
}

void Learner::addCardsOf(const coach::Review& review) {
    if (review.header().kind == replay::Kind::Bot || review.turningPoints().empty()) {
        return;
    }
    change([cards = cardsOf(review, today())](Progress& progress) {
        for (const Card& card : cards) {
            progress.addCard(card);
        }
    });
}

void Learner::refresh() {
    m_store.synchronise();
    m_library.reset();
    m_history.emplace(m_profile.home());
}

bool Learner::work() {
    return m_history && (m_history->readMore() || reviews().reviewMore(recentGamesIn(*m_history)));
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
