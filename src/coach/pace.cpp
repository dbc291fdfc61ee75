#include "coach/pace.hpp"

namespace coach {

rules::Time usualDurationOf(std::span<const Turn> turns) {
    std::vector<rules::Time> durations(turns.size());
    std::ranges::transform(turns, durations.begin(), &Turn::duration);
    const auto middle = durations.begin() + std::ssize(durations) / 2;
    std::ranges::nth_element(durations, middle);
    return durations.empty() ? 0 : *middle;
}

// A hole takes about two pieces to mend, and a piece about four presses. That sets the costs.
std::vector<Criticism> criticismsOfPace(const Turn& turn, rules::Time usual,
                                        const replay::Header& header) {
    constexpr Cost costOfPiece = 50;
    constexpr Cost costOfPress = costOfPiece / 4;
    constexpr rules::Time leastWait = 400;
    constexpr rules::Time mostPiecesLost = 18;

    const bool isSlow = usual > 0 && turn.duration >= 2 * usual + leastWait;
    if (turn.finesseFaults == 0 && !isSlow) {
        return {};
    }
    const rules::Locked& lock = turn.lock;
    const bot::Line line{{lock.piece, lock.spin}};
    std::vector<rules::FinesseKey> keys;
    if (!lock.tucked && lock.spin == rules::Spin::None) {
        keys = shortestKeys(lock.piece, header.spec.rules, header.coaching.rotations);
    }
    std::vector<Criticism> criticisms;
    if (const auto fewest = static_cast<int>(keys.size()); turn.finesseFaults > 0) {
        criticisms.push_back({costOfPress * turn.finesseFaults,
                              {Reason::Kind::Finesse,
                               lock.keys.moves,
                               std::max(fewest, lock.keys.moves - turn.finesseFaults),
                               {},
                               keys},
                              line});
    }
    if (isSlow) {
        const rules::Time lost = std::min(turn.duration - usual, mostPiecesLost * usual);
        criticisms.push_back({static_cast<Cost>(lost * costOfPiece / usual),
                              {Reason::Kind::Slow,
                               static_cast<int>(turn.duration),
                               static_cast<int>(usual),
                               {},
                               keys},
                              line});
    }
    return criticisms;
}

} // namespace coach
