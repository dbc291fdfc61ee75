#include "coach/pace.hpp"

namespace coach {

namespace {

template <typename Measure>
rules::Time medianOf(std::span<const Turn> turns, Measure measure) {
    std::vector<rules::Time> times(turns.size());
    std::ranges::transform(turns, times.begin(), measure);
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return times.empty() ? 0 : *middle;
}

std::vector<rules::Time> splitsOf(const Transcript& race) {
    const rules::Goal& goal = race.last.goal();
    const int length = goal.lines > 0 ? goal.lines : goal.garbageRows;
    std::vector<rules::Time> splits;
    rules::Time start = 0;
    int reached = 0;
    for (std::size_t turn = 0; turn < race.turns.size(); ++turn) {
        const rules::Game& after = race.after(turn);
        const int done = goal.lines > 0 ? after.lines() : goal.garbageRows - after.garbageLeft();
        while (reached < length && done >= std::min(reached + linesASplit, length)) {
            reached += linesASplit;
            splits.push_back(race.turns[turn].time - start);
            start = race.turns[turn].time;
        }
    }
    return splits;
}

} // namespace

rules::Time usualDurationOf(std::span<const Turn> turns) {
    return medianOf(turns, &Turn::duration);
}

RaceAccount accountOf(const Transcript& race) {
    const auto pressesOf = [](const Turn& turn) {
        return static_cast<rules::Time>(std::max(turn.lock.keys.presses, 1));
    };
    const rules::Time press =
        medianOf(race.turns, [&](const Turn& turn) { return turn.duration / pressesOf(turn); });
    RaceAccount account{splitsOf(race)};
    for (const Turn& turn : race.turns) {
        account.lostToKeys += press * turn.finesseFaults;
        account.lostToHolds += turn.hasHeld ? press : 0;
        // Nobody keeps a perfect beat, so only a piece that takes half as long again has hesitated.
        const rules::Time expected = press * pressesOf(turn);
        account.lostToHesitation +=
            turn.duration > expected + expected / 2 ? turn.duration - expected : 0;
    }
    const rules::Game& last = race.last;
    if (last.state() == rules::State::Won && last.goal().lines > 0) {
        const int fewest = (last.goal().lines * last.rules().width + 3) / 4;
        account.needlessPieces = std::max(last.piecesLocked() - fewest, 0);
        account.lostToPieces = account.needlessPieces * usualDurationOf(race.turns);
    }
    return account;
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
