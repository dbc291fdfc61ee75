#include "profile/scores/score_ledger.hpp"

#include "engine/sys/text.hpp"

#include <set>

namespace profile {
namespace {

constexpr std::string_view heading = "ninewell score ledger 1";
constexpr std::string_view keptMark = "kept ";
constexpr std::string_view goneMark = "gone ";

} // namespace

ScoreLedger::ScoreLedger(std::string_view text) {
    for (const std::string_view untrimmed : engine::split(text, '\n')) {
        const std::string_view line = engine::trimmed(untrimmed);
        if (line.starts_with(keptMark)) {
            m_isKept.emplace(line.substr(keptMark.size()), true);
        } else if (line.starts_with(goneMark)) {
            m_isKept.emplace(line.substr(goneMark.size()), false);
        }
    }
}

std::vector<std::string> ScoreLedger::follow(const std::vector<Score>& scores) {
    std::set<std::string> present;
    for (const Score& score : scores) {
        // The name may have been typed, and must fit on one line.
        if (!score.replay.empty() && engine::printable(score.replay) == score.replay) {
            present.insert(score.replay);
            m_isKept[score.replay] = true;
        }
    }
    std::vector<std::string> gone;
    for (auto& [replay, isKept] : m_isKept) {
        if (isKept && !present.contains(replay)) {
            isKept = false;
            gone.push_back(replay);
        }
    }
    return gone;
}

std::string ScoreLedger::text() const {
    std::string text = std::string(heading) + '\n';
    for (const auto& [replay, isKept] : m_isKept) {
        text += isKept ? keptMark : goneMark;
        text += replay + '\n';
    }
    return text;
}

} // namespace profile
