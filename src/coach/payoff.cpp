#include "coach/payoff.hpp"

#include "bot/solver/gaps.hpp"
#include "coach/adviser.hpp"
#include "coach/aftermath.hpp"

#include <array>
#include <utility>

namespace coach {
namespace {

/// The longest common setups take three bags.
constexpr std::size_t piecesFollowed = 22;
/// The roof of a T-spin triple also covers the way in.
constexpr std::size_t mostSpareHoles = 3;

/// Nobody plans an overhang for more than one tuck.
constexpr std::size_t mostCellsOfTuck = 2;

/// A perfect clear of four rows takes ten pieces.
constexpr std::size_t piecesOfPerfectClear = 10;

std::span<const int> rowsClearedIn(const Turn& turn) {
    return std::span(turn.lock.cleared.heights).first(turn.lock.cleared.count);
}

bool isClearedIn(const Turn& turn, rules::Cell cell) {
    return std::ranges::count(rowsClearedIn(turn), cell.y) > 0;
}

/// Moves cells to where they are once the turn's rows have cleared and its garbage has risen.
void followThrough(const Turn& turn, Cells& cells) {
    std::erase_if(cells, [&turn](rules::Cell cell) { return isClearedIn(turn, cell); });
    for (rules::Cell& cell : cells) {
        const auto below =
            std::ranges::count_if(rowsClearedIn(turn), [cell](int y) { return y < cell.y; });
        cell.y += turn.rowsRisen() - static_cast<int>(below);
    }
}

/// A spin needs the blocks around it, and a kick may need a roof two rows above its box.
bool isUsedBy(const Turn& turn, rules::Cell block) {
    const rules::Cell offset = block - turn.lock.piece.box;
    const bool isAround = offset.x >= -1 && offset.x <= 3 && offset.y >= 0 && offset.y <= 4;
    return isClearedIn(turn, block) || (turn.lock.spin != rules::Spin::None && isAround);
}

using Turns = std::span<const Turn>;

Turns firstOf(Turns turns, std::size_t count) {
    return turns.first(std::min(turns.size(), count));
}

bool clears(const Turn& turn) {
    return turn.lock.cleared.count > 0;
}

/// A solo game from elsewhere states no attack, so ours is counted for it.
int attackOf(const Turn& turn) {
    const rules::Game& game = turn.before;
    return game.flags().contested
               ? turn.lock.attack
               : valueOfLock(game.rules(), game.streaks(), turn.lock.clear()).attack;
}

/// Whether the placement and those just after it sent more than a good line of play usually does.
bool leadsToSpike(Turns coming) {
    constexpr std::array<std::pair<std::size_t, int>, 3> rowsWithinPieces{
        {{4, 10}, {7, 14}, {12, 21}}};
    return std::ranges::any_of(rowsWithinPieces, [coming](const auto& spike) {
        int rows = 0;
        for (const Turn& turn : firstOf(coming, spike.first)) {
            rows += attackOf(turn);
        }
        return rows >= spike.second;
    });
}

/// Whether the clear was made to stay alive, to dig, to block, or to release a surge.
bool isClearWithPurpose(const Turn& turn) {
    constexpr int highStack = 11;
    const bool isUnderPressure = turn.waiting > 0 ||
                                 turn.before.well().stackHeight() >= highStack ||
                                 turn.lock.cleared.garbageRows() > 0;
    return clears(turn) &&
           (turn.lock.surge > 0 || (isUnderPressure && turn.before.flags().contested));
}

/// Whether two to four columns side by side lie far below all the others.
bool hasComboWell(const rules::Well& well) {
    constexpr int leastDepth = 5;
    const bot::Skyline skyline = bot::skylineOf(bot::Field(well));
    for (int width = 2; width <= 4; ++width) {
        for (int left = 0; left + width <= well.width(); ++left) {
            int floor = 0;
            int rim = rules::wellRows;
            for (int x = 0; x < well.width(); ++x) {
                if (x >= left && x < left + width) {
                    floor = std::max(floor, skyline.at(x));
                } else {
                    rim = std::min(rim, skyline.at(x));
                }
            }
            if (rim - floor >= leastDepth) {
                return true;
            }
        }
    }
    return false;
}

/// Whether the turn is a step of a combo, or builds the well for a long one.
bool belongsToCombo(Turns coming) {
    constexpr std::size_t mostPiecesOfWell = 40;
    constexpr int shortestCombo = 3;
    constexpr int shortestWorthAWell = 5;
    const Turns near = firstOf(coming, mostPiecesOfWell);
    const auto first = std::ranges::find_if(near, clears);
    if (first == near.end()) {
        return false;
    }
    const auto last = std::prev(std::find_if_not(first, coming.end(), clears));
    if (first == near.begin()) {
        return last->lock.combo >= shortestCombo;
    }
    return last->lock.combo >= shortestWorthAWell && hasComboWell(first->before.well());
}

/// Whether the player kept to four rows from an empty well for most of a perfect clear, with gaps
/// that pieces could still have filled.
bool triesForPerfectClear(Turns turns, std::size_t turn) {
    constexpr int rows = 4;
    constexpr std::size_t leastPieces = 8;
    std::size_t start = turn;
    while (start > 0 && turn - start < piecesOfPerfectClear &&
           turns[start].before.well().stackHeight() > 0) {
        --start;
    }
    if (turns[start].before.well().stackHeight() > 0) {
        return false;
    }
    int rowsLeft = rows;
    std::size_t end = start;
    for (; end < turns.size() && turns[end].lock.piece.cells().back().y < rowsLeft; ++end) {
        bot::Field field(turns[end].before.well());
        rowsLeft -= field.lock(turns[end].lock.piece);
        if (turns[end].rowsRisen() > 0 || !bot::canBeFilled(bot::gapsOf(field, rowsLeft))) {
            break;
        }
    }
    return turn < end && end - start >= leastPieces;
}

/// Openers are too many to know, but they all have a T-spin as their first clear.
bool belongsToOpener(Turns turns, std::size_t turn) {
    constexpr std::size_t twoBagsAndHold = 15;
    const Turns opening = firstOf(turns, twoBagsAndHold);
    const auto first = std::ranges::find_if(opening, clears);
    if (first == opening.end() || first->lock.spin != rules::Spin::Full ||
        std::cmp_greater(turn, first - opening.begin())) {
        return false;
    }
    // A hole that stays was no part of it.
    Cells holes = Aftermath(bot::Field(turns[turn].before.well()), turns[turn].lock.piece).covered;
    const Turns coming = firstOf(turns.subspan(turn), piecesFollowed);
    for (std::size_t index = 1; index < coming.size(); ++index) {
        followThrough(coming[index - 1], holes);
        for (const rules::Cell cell : coming[index].lock.piece.cells()) {
            std::erase(holes, cell);
        }
    }
    return holes.empty();
}

/// Follows the first turn's blocks, and the cells that they covered, through the turns after it.
Payoff payoffOfShape(Turns turns) {
    const Aftermath aftermath(bot::Field(turns.front().before.well()), turns.front().lock.piece);
    Cells blocks = aftermath.blocks;
    Cells holes = aftermath.covered;
    bool isUsed = turns.front().isDifficultClear();

    for (std::size_t index = 1; index < std::min(turns.size(), piecesFollowed); ++index) {
        followThrough(turns[index - 1], blocks);
        followThrough(turns[index - 1], holes);
        const Turn& turn = turns[index];
        std::size_t filled = 0;
        for (const rules::Cell cell : turn.lock.piece.cells()) {
            filled += std::erase(holes, cell);
        }
        // A roof that leaves many more holes than the spin fills was no setup.
        if (filled > 0 && turn.isDifficultClear() && turn.lock.spin == rules::Spin::Full &&
            holes.size() <= mostSpareHoles) {
            return Payoff::Setup;
        }
        if (filled > 0 && !turn.lock.tucked && !turn.isDifficultClear()) {
            // The hole had to be dug out first.
            return Payoff::None;
        }
        if (turn.isDifficultClear()) {
            isUsed = isUsed || std::ranges::any_of(blocks, [&turn](rules::Cell block) {
                         return isUsedBy(turn, block);
                     });
        }
        if (isUsed && holes.empty()) {
            return aftermath.covered.size() <= mostCellsOfTuck ? Payoff::Shape : Payoff::None;
        }
    }
    return Payoff::None;
}

} // namespace

Payoff payoffOf(Turns turns, std::size_t turn) {
    const Turns coming = turns.subspan(turn);
    const rules::Game& game = coming.front().before;
    if (std::ranges::any_of(firstOf(coming, piecesOfPerfectClear),
                            [](const Turn& later) { return later.lock.perfect; })) {
        return Payoff::Setup;
    }
    if (paysForAttack(game) &&
        (leadsToSpike(coming) || isClearWithPurpose(coming.front()) || belongsToCombo(coming))) {
        return Payoff::Setup;
    }
    const Payoff payoff = payoffOfShape(coming);
    if (paysForAttack(game) &&
        (triesForPerfectClear(turns, turn) || belongsToOpener(turns, turn))) {
        return game.flags().contested ? Payoff::Setup : std::max(payoff, Payoff::Shape);
    }
    return payoff;
}

} // namespace coach
