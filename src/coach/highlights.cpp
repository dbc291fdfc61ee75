#include "coach/highlights.hpp"

#include <algorithm>

namespace coach {
namespace {

/// Ranks a clear by how much it takes to make one. An everyday clear has no merit.
int meritOf(const rules::Locked& lock) {
    constexpr int shortestCombo = 4;
    int merit = lock.perfect ? 20 : 0;
    if (lock.spin == rules::Spin::Full) {
        merit += 4 * lock.cleared.count;
    } else if (lock.cleared.count == 4) {
        merit += 7;
    }
    merit += lock.combo >= shortestCombo ? lock.combo : 0;
    return merit > 0 && lock.backToBack ? merit + 2 : merit;
}

} // namespace

std::vector<int> highlightsOf(std::span<const Turn> turns) {
    std::vector<int> ranked;
    for (int piece = 0; piece < std::ssize(turns); ++piece) {
        if (meritOf(turns[piece].lock) > 0) {
            ranked.push_back(piece);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(),
                             [turns](int piece) { return meritOf(turns[piece].lock); });

    // The steps of one combo are one moment.
    const int leastGap = std::max(static_cast<int>(turns.size()) / 12, 4);
    std::vector<int> chosen;
    for (const int piece : ranked) {
        const auto isNear = [&](int other) { return std::abs(other - piece) < leastGap; };
        if (chosen.size() < mostHighlights && std::ranges::none_of(chosen, isNear)) {
            chosen.push_back(piece);
        }
    }
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace coach
