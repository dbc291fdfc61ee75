#include "bot/solver/solver.hpp"

#include <algorithm>

namespace bot {
namespace {

constexpr int bitsPerPiece = 3;
constexpr std::uint64_t onePiece = (1U << bitsPerPiece) - 1;

/// The code 0 stands for no piece.
std::uint64_t codeOf(rules::PieceKind kind) {
    return static_cast<std::uint64_t>(kind) + 1;
}

rules::PieceKind kindWithCode(std::uint64_t code) {
    return static_cast<rules::PieceKind>(code - 1);
}

} // namespace

Solver::Solver(const SolverRules& rules)
    : m_rules(rules), m_failures(rules.memoEntries), m_moveRanges(rules.memoEntries) {}

void Solver::start(Gaps gaps, std::span<const rules::PieceKind> queue, bool holdUsed) {
    const std::size_t needed = cellsIn(gaps) / 4;
    assert(needed <= mostPiecesToSolve);
    m_depth = 0;
    m_nodes = 0;
    m_isSolved = gaps == 0;
    if (m_isSolved || cellsIn(gaps) % 4 != 0 || queue.size() < needed) {
        return;
    }
    Pieces pieces = 0;
    const std::size_t usable = std::min(queue.size(), needed + (m_rules.hasHold ? 1 : 0));
    for (std::size_t index = 0; index < usable; ++index) {
        pieces |= codeOf(queue[index]) << index * bitsPerPiece;
    }
    enter(gaps, pieces, m_rules.hasHold && !holdUsed);
}

bool Solver::work(Deadline deadline) {
    // Reading the clock takes longer than most steps do.
    constexpr int stepsBetweenChecks = 32;
    for (std::int64_t steps = 1; m_depth > 0 && !m_isSolved; ++steps) {
        step();
        if (steps % stepsBetweenChecks == 0 && hasCome(deadline)) {
            break;
        }
    }
    return m_depth == 0 || m_isSolved;
}

void Solver::step() {
    Level& level = m_levels[m_depth - 1];
    if (level.tried == level.moves.size()) {
        // The first level may have been denied its hold, so its failure proves nothing for others.
        if (m_depth > 1) {
            m_failures.store(level.gaps, level.pieces, true);
        }
        --m_depth;
        return;
    }
    const Move& move = level.moves[level.tried];
    ++level.tried;
    const Pieces rest = without(move.kind, level.pieces);
    if (move.gaps == 0) {
        m_isSolved = true;
    } else if ((move.endings & endingsWith(rest)) != 0 &&
               m_failures.find(move.gaps, rest) == nullptr) {
        enter(move.gaps, rest, m_rules.hasHold);
    }
}

void Solver::enter(Gaps gaps, Pieces pieces, bool mayHold) {
    constexpr std::size_t movesPerEntry = 2;
    if (m_knownMoves.size() > movesPerEntry * m_rules.memoEntries) {
        m_knownMoves.clear();
        m_moveRanges.clear();
    }
    const Pieces first = pieces & onePiece;
    const Pieces second = pieces >> bitsPerPiece & onePiece;
    const bool hasChoice = mayHold && second != 0 && second != first;
    m_moveRanges.prefetch(gaps, second);
    const MoveRange ofFirst = movesOf(gaps, kindWithCode(first));
    const MoveRange ofSecond = hasChoice ? movesOf(gaps, kindWithCode(second)) : MoveRange{};

    Level& level = m_levels[m_depth];
    level.gaps = gaps;
    level.pieces = pieces;
    level.tried = 0;
    level.moves.clear();
    const std::span<const Move> known = m_knownMoves;
    std::ranges::merge(known.subspan(ofFirst.first, ofFirst.count),
                       known.subspan(ofSecond.first, ofSecond.count),
                       std::back_inserter(level.moves), {}, &Move::roughness, &Move::roughness);
    for (const Move& move : level.moves) {
        m_failures.prefetch(move.gaps, without(move.kind, pieces));
    }
    ++m_depth;
    ++m_nodes;
}

/// With a hold, the order of the first two pieces makes no difference. They are sorted, so that
/// both orders share their failures.
Solver::Pieces Solver::without(rules::PieceKind kind, Pieces pieces) const {
    if (!m_rules.hasHold) {
        return pieces >> bitsPerPiece;
    }
    const Pieces first = pieces & onePiece;
    const Pieces kept = first == codeOf(kind) ? pieces >> bitsPerPiece & onePiece : first;
    const Pieces next = pieces >> 2 * bitsPerPiece & onePiece;
    const Pieces later = pieces >> 3 * bitsPerPiece;
    return (later << bitsPerPiece | std::min(kept, next)) << bitsPerPiece | std::max(kept, next);
}

Endings Solver::endingsWith(Pieces pieces) const {
    const Pieces first = pieces & onePiece;
    const Pieces second = pieces >> bitsPerPiece & onePiece;
    const Pieces third = pieces >> 2 * bitsPerPiece & onePiece;
    const Endings inOrder = endingOf(first, 0) | endingOf(first, second);
    return m_rules.hasHold ? inOrder | endingOf(second, 0) | endingOf(second, first) |
                                 endingOf(first, third) | endingOf(second, third)
                           : inOrder;
}

/// The moves come smoothest first.
Solver::MoveRange Solver::movesOf(Gaps gaps, rules::PieceKind kind) {
    if (const MoveRange* const known = m_moveRanges.find(gaps, codeOf(kind))) {
        return *known;
    }
    Freedom withoutSpins = m_rules.freedom;
    withoutSpins.spins = rules::SpinRule::None;
    listPlacements(gaps, kind, withoutSpins, m_placements);
    const auto first = static_cast<std::uint32_t>(m_knownMoves.size());
    const int cellsAfter = cellsIn(gaps) - 4;
    for (const Placement& placement : m_placements) {
        const Gaps after = filledBy(placement.piece, gaps);
        if (const Endings endings = canBeFilled(after) ? endingsOf(after, cellsAfter) : 0;
            endings != 0) {
            const Move move{after, endings, roughnessOf(after), kind};
            const auto place =
                std::ranges::upper_bound(m_knownMoves.begin() + first, m_knownMoves.end(),
                                         move.roughness, {}, &Move::roughness);
            m_knownMoves.insert(place, move);
        }
    }
    const MoveRange range{first, static_cast<std::uint32_t>(m_knownMoves.size()) - first};
    m_moveRanges.store(gaps, codeOf(kind), range);
    return range;
}

void Solver::listPlacements(Gaps gaps, rules::PieceKind kind, const Freedom& freedom,
                            std::vector<Placement>& placements) const {
    const Field field = fieldWith(gaps, m_rules.width);
    placements.clear();
    addPlacementsBelow(rowsIn(gaps), field, kind, freedom, placements);
    if (!m_rules.hasSoftDrop) {
        const Skyline skyline = skylineOf(field);
        std::erase_if(placements, [&skyline](const Placement& placement) {
            return liesUnderBlock(placement.piece, skyline);
        });
    }
}

Line Solver::solution() const {
    assert(m_isSolved);
    Line solution;
    std::vector<Placement> placements;
    for (const Level& level : std::span(m_levels).first(m_depth)) {
        const Move& move = level.moves[level.tried - 1];
        listPlacements(level.gaps, move.kind, m_rules.freedom, placements);
        solution.push_back(
            *std::ranges::find(placements, move.gaps, [&level](const Placement& placement) {
                return filledBy(placement.piece, level.gaps);
            }));
    }
    return solution;
}

double Solver::progress() const {
    double done = 0;
    double share = 1;
    for (const Level& level : std::span(m_levels).first(m_depth)) {
        if (level.tried > 0) {
            share /= static_cast<double>(level.moves.size());
            done += share * static_cast<double>(level.tried - 1);
        }
    }
    return m_depth == 0 ? 1 : done;
}

} // namespace bot
