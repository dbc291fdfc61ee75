#include "profile/score.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <functional>

namespace profile {

std::vector<Score> bestOf(std::vector<Score> scores, rules::Mode mode) {
    std::erase_if(scores, [mode](const Score& score) { return score.mode != mode; });
    std::ranges::stable_sort(scores, std::greater{}, &Score::points);
    scores.resize(std::min<std::size_t>(scores.size(), tableSize));
    return scores;
}

std::string today() {
    return fmt::format("{:%F}", fmt::localtime(std::time(nullptr)));
}

std::string clockText(rules::Time time) {
    const rules::Time seconds = time / 1000;
    const rules::Time minutes = seconds / 60;
    return minutes < 60 ? fmt::format("{}:{:02}", minutes, seconds % 60)
                        : fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
}

} // namespace profile
