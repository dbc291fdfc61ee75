#include "learn/puzzles/puzzle.hpp"

#include "learn/exercise/goal_search.hpp"
#include "learn/puzzles/stacker.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace learn {
namespace {

constexpr int widestBeam = 256;

/// Each piece adds to the rating, and so does each doubling of the positions that were searched
/// for it. Only whole numbers are used, so that a daily puzzle is the same on every machine.
int ratingOf(const Finding& finding) {
    constexpr int base = 400;
    constexpr int perPiece = 70;
    constexpr int perDoubling = 110;
    constexpr std::uint64_t positionsOfObviousPiece = 32;
    const auto pieces = static_cast<int>(finding.line.size());
    const auto doublings = static_cast<int>(std::bit_width(
        static_cast<std::uint64_t>(finding.positions / pieces) / positionsOfObviousPiece));
    return base + perPiece * pieces + perDoubling * doublings;
}

std::optional<Puzzle> proved(Exercise exercise, Demand demand, std::size_t leastPieces) {
    exercise.goal = {demand};
    exercise.guidance = 0;
    const std::optional<Finding> finding = findSolution(exercise, widestBeam);
    if (!finding || finding->line.size() < leastPieces) {
        return std::nullopt;
    }
    exercise.solution = finding->line;
    return Puzzle{std::move(exercise), ratingOf(*finding)};
}

/// Goes back from each spin that the bot makes, to where its slot was not built yet.
std::optional<Puzzle> doublePuzzle(rules::Random& random) {
    constexpr int longestGame = 60;
    constexpr int tallestStack = 12;
    const int pieces = 2 + random.below(3);
    const int earliest = 8 + random.below(8);
    Stacker stacker(random.next(), rules::Well(rules::standardWidth));
    while (stacker.piecesPlayed() < longestGame && stacker.well().stackHeight() <= tallestStack) {
        const rules::Clear clear = stacker.play(bot::attacking, {3, 12});
        if (clear.spin == rules::Spin::Full && clear.rows == 2 &&
            stacker.piecesPlayed() >= earliest) {
            if (std::optional<Puzzle> puzzle =
                    proved(stacker.lastPieces(pieces), {Demand::Kind::SpinDouble, 1}, pieces)) {
                return puzzle;
            }
        }
    }
    return std::nullopt;
}

/// The slot stands on a few rows of garbage, as it would in a match.
std::optional<Puzzle> triplePuzzle(rules::Random& random) {
    constexpr int longestGame = 14;
    const int pieces = 2 + random.below(3);
    const int fromWall = 1 + random.below(6);
    const bool isMirrored = random.below(2) == 1;
    const TripleSlot slot{
        {isMirrored ? rules::standardWidth - 1 - fromWall : fromWall, random.below(4)},
        isMirrored ? -1 : 1};
    rules::Well well(rules::standardWidth);
    for (int row = 0; row < slot.foot.y; ++row) {
        well.raise(slot.foot.x);
    }
    Stacker stacker(random.next(), well);
    while (!slot.isBuiltIn(stacker.well())) {
        if (stacker.piecesPlayed() == longestGame || !stacker.stackAround(slot)) {
            return std::nullopt;
        }
    }
    Exercise exercise = stacker.lastPieces(pieces - 1);
    exercise.queue.push_back(rules::PieceKind::T);
    return proved(exercise, {Demand::Kind::SpinTriple, 1}, pieces);
}

std::optional<Puzzle> perfectClearPuzzle(rules::Random& random) {
    constexpr int piecesOfFourRows = 10;
    const int pieces = 3 + random.below(4);
    Stacker stacker(random.next(), rules::Well(rules::standardWidth));
    while (stacker.piecesPlayed() < piecesOfFourRows - pieces) {
        if (!stacker.stackWithin({rules::standardWidth, 4})) {
            return std::nullopt;
        }
    }
    return proved(stacker.nextPieces(pieces + 1), {Demand::Kind::PerfectClear, 1}, pieces);
}

std::optional<Puzzle> digPuzzle(rules::Random& random) {
    constexpr int longestGame = 30;
    const int pieces = 3 + random.below(4);
    rules::Well well(rules::standardWidth);
    rules::GarbageSupply(4 + random.below(3), random.next()).topUp(well);
    Stacker stacker(random.next(), well);
    const auto garbageIn = [](const rules::Well& stack) {
        return Achievement(stack).figureOf(Demand::Kind::Dig);
    };
    while (garbageIn(stacker.well()) > 0 && stacker.piecesPlayed() < longestGame) {
        stacker.play(bot::tidy, {3, 12});
    }
    if (garbageIn(stacker.well()) > 0 || stacker.piecesPlayed() <= pieces ||
        garbageIn(stacker.lastPieces(pieces).well) < 2) {
        return std::nullopt;
    }
    return proved(stacker.lastPieces(pieces), {Demand::Kind::Dig, 0}, pieces);
}

/// The bot stacks beside a gap of two to four columns, as players do before a combo.
std::optional<Puzzle> comboPuzzle(rules::Random& random) {
    const int pieces = 3 + random.below(4);
    const int columns = 6 + random.below(3);
    Stacker stacker(random.next(), rules::Well(rules::standardWidth));
    while (4 * stacker.piecesPlayed() < columns * (pieces + 3)) {
        if (!stacker.stackWithin({columns, 14})) {
            return std::nullopt;
        }
    }
    if (columns < 8 && !stacker.stackWithin({rules::standardWidth, 3})) {
        return std::nullopt;
    }
    return proved(stacker.nextPieces(pieces + 1), {Demand::Kind::Combo, pieces}, pieces);
}

/// This kind needs nothing but the first course. It goes back from two pieces or three that have
/// cleared several rows between them.
std::optional<Puzzle> linesPuzzle(rules::Random& random) {
    const int pieces = 2 + random.below(2);
    Stacker stacker(random.next(), rules::Well(rules::standardWidth));
    for (int before = 4 + random.below(8); before > 0; --before) {
        stacker.play(bot::tidy, {2, 4});
    }
    int rows = 0;
    for (int piece = 0; piece < pieces; ++piece) {
        rows += stacker.play(bot::tidy, {2, 4}).rows;
    }
    return rows < 2 ? std::nullopt
                    : proved(stacker.lastPieces(pieces), {Demand::Kind::Lines, rows}, pieces);
}

std::optional<Puzzle> attemptAt(PuzzleKind kind, rules::Random& random) {
    switch (kind) {
    case PuzzleKind::SpinDouble: return doublePuzzle(random);
    case PuzzleKind::SpinTriple: return triplePuzzle(random);
    case PuzzleKind::PerfectClear: return perfectClearPuzzle(random);
    case PuzzleKind::Dig: return digPuzzle(random);
    case PuzzleKind::Combo: return comboPuzzle(random);
    default: return linesPuzzle(random);
    }
}

} // namespace

Puzzle puzzleOf(PuzzleKind kind, std::uint64_t seed) {
    rules::Random random(seed, static_cast<std::uint64_t>(kind));
    std::optional<Puzzle> puzzle;
    while (!puzzle) {
        puzzle = attemptAt(kind, random);
    }
    puzzle->exercise.id = puzzleKindNames.at(static_cast<int>(kind));
    return *puzzle;
}

Puzzle puzzleNear(int rating, const std::vector<PuzzleKind>& kinds, std::uint64_t seed) {
    constexpr int mostCandidates = 8;
    constexpr int nearEnough = 100;
    rules::Random random(seed);
    const auto candidate = [&] {
        const PuzzleKind kind = kinds.at(random.below(static_cast<int>(kinds.size())));
        return puzzleOf(kind, random.next());
    };
    Puzzle nearest = candidate();
    for (int made = 1; made < mostCandidates && std::abs(nearest.rating - rating) > nearEnough;
         ++made) {
        Puzzle other = candidate();
        if (std::abs(other.rating - rating) < std::abs(nearest.rating - rating)) {
            nearest = std::move(other);
        }
    }
    return nearest;
}

int ratingAfter(int player, int puzzle, bool hasSolved) {
    constexpr double mostChange = 48;
    constexpr int lowestRating = 100;
    const double expected = 1 / (1 + std::pow(10, (puzzle - player) / 400.0));
    return std::max(
        player + static_cast<int>(std::lround(mostChange * ((hasSolved ? 1 : 0) - expected))),
        lowestRating);
}

} // namespace learn
