#include "learn/progress/best_race.hpp"

#include "profile/history/replay_files.hpp"

namespace learn {

bool BestRace::readMore() try {
    if (m_best) {
        const bool hasMore = m_best->readMore();
        m_splits = hasMore ? m_splits : coach::accountOf(m_best->transcript()).splits;
        return hasMore;
    }
    if (m_history.readMore()) {
        return true;
    }
    const profile::PastGame* best = nullptr;
    for (const profile::PastGame& game : m_history.games()) {
        const rules::GameSpec& spec = game.header.spec;
        const bool isRival = game.showsSkill() && game.result.state == rules::State::Won &&
                             spec.goal == m_race.spec.goal &&
                             spec.rules.width == m_race.spec.rules.width &&
                             (game.header.startedAt != m_race.startedAt || spec != m_race.spec);
        if (isRival && (best == nullptr || game.result.time < best->result.time)) {
            best = &game;
        }
    }
    if (best != nullptr) {
        m_best.emplace(profile::readReplay(best->file));
    }
    return best != nullptr;
} catch (const std::runtime_error&) {
    return false; // Opening that game will say what is wrong with it.
}

} // namespace learn
