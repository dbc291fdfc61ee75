#include "profile/scores/proofs.hpp"

#include <chrono>
#include <utility>

namespace profile {

void Proofs::examine(const Home& home, const ScoreTables& tables) {
    m_home = home;
    auto known = std::exchange(m_trials, {});
    for (const auto& [ranking, table] : tables) {
        for (const Score& score : table) {
            const std::optional<engine::Path> file = findReplay(home, score.replay);
            if (!file || m_trials.contains(score.replay)) {
                continue;
            }
            std::error_code showsWhenRead;
            Trial trial{std::filesystem::last_write_time(*file, showsWhenRead)};
            const auto old = known.find(score.replay);
            const bool isKnown =
                old != known.end() && old->second.rerun && old->second.writtenAt == trial.writtenAt;
            m_trials[score.replay] = std::move(isKnown ? old->second : trial);
        }
    }
    m_next = m_trials.begin();
}

bool Proofs::work() {
    using namespace std::chrono_literals;
    const auto end = std::chrono::steady_clock::now() + 2ms;
    for (; m_next != m_trials.end(); ++m_next) {
        auto& [name, trial] = *m_next;
        while (!trial.opened || (trial.rerun && !trial.rerun->isAtEnd())) {
            if (std::chrono::steady_clock::now() > end) {
                return true;
            }
            try {
                if (trial.opened) {
                    trial.rerun->skip(100);
                } else {
                    trial.opened = true;
                    trial.rerun.emplace(readReplay(findReplay(m_home, name).value_or("")));
                }
            } catch (const std::runtime_error&) {
                trial.rerun.reset(); // The score stays, unmarked.
            }
        }
    }
    return false;
}

replay::SharedReplay Proofs::proofOf(const Score& score) const {
    const auto trial = m_trials.find(score.replay);
    if (trial == m_trials.end() || !trial->second.rerun || !trial->second.rerun->isAtEnd()) {
        return nullptr;
    }
    const replay::Rerun& rerun = *trial->second.rerun;
    const replay::Result result = rerun.result();
    const rules::GameSpec& spec = rerun.game().spec();
    const bool hasRanking = isRanked(spec, result) && score.ranking == rankingOf(spec);
    const bool hasResult = score.points == result.score &&
                           score.lines.value_or(result.lines) == result.lines &&
                           score.time.value_or(result.time) == result.time;
    return hasRanking && hasResult ? rerun.replay() : nullptr;
}

} // namespace profile
