#include "coach/payoff.hpp"

#include "coach/aftermath.hpp"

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

} // namespace

Payoff payoffOf(const bot::Field& before, std::span<const Turn> turns) {
    if (std::ranges::any_of(turns.first(std::min(turns.size(), piecesOfPerfectClear)),
                            [](const Turn& turn) { return turn.lock.perfect; })) {
        return Payoff::Setup;
    }
    const Aftermath aftermath(before, turns.front().lock.piece);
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

} // namespace coach
