#include "learn/exercise/goal_search.hpp"

#include "bot/search/evaluation.hpp"
#include "bot/search/situation.hpp"
#include "bot/solver/solver.hpp"

#include <algorithm>
#include <unordered_set>

namespace learn {
namespace {

/// These weights build for T-spin triples before anything else.
constexpr bot::Weights spinningTriples = [] {
    bot::Weights weights = bot::attacking;
    weights.values[static_cast<int>(bot::Term::Slot2)] = 0;
    weights.values[static_cast<int>(bot::Term::Slot3)] = 6000;
    weights.values[static_cast<int>(bot::Term::SpinTriple)] = 8000;
    weights.values[static_cast<int>(bot::Term::WastedT)] = 0;
    return weights;
}();

class GoalSearch {
public:
    explicit GoalSearch(const Exercise& exercise)
        : m_exercise(exercise), m_pieces(exercise.pieces()), m_situation{.rules = *exercise.rules} {
    }

    std::optional<Finding> withBeamOf(std::size_t width) {
        m_layers = {{Node{Achievement(m_exercise.well), m_pieces.front()}}};
        while (std::ssize(m_layers) <= m_exercise.pieceLimit()) {
            std::vector<Node> children = childrenOfLastLayer();
            m_positions += std::ssize(children);
            std::ranges::stable_sort(children, std::greater(), &Node::value);
            const bool mayEnd =
                !m_exercise.lastsToEnd() || std::ssize(m_layers) == m_exercise.pieceLimit();
            const auto solved = std::ranges::find_if(children, [this](const Node& node) {
                return node.achievement.meets(m_exercise.goal);
            });
            if (mayEnd && solved != children.end()) {
                return Finding{lineTo(*solved), m_positions};
            }
            m_layers.push_back(bestOf(children, width));
        }
        return std::nullopt;
    }

private:
    struct Node {
        Achievement achievement;

        /// The next placement is of this piece or, with a hold, of the one after it in the queue.
        rules::PieceKind first;

        bot::Placement placement{};
        std::size_t parent = 0;
        int value = 0;
    };

    [[nodiscard]] std::vector<Node> childrenOfLastLayer() const {
        const std::size_t next = m_layers.size();
        std::vector<Node> children;
        for (std::size_t parent = 0; parent < m_layers.back().size(); ++parent) {
            const rules::PieceKind first = m_layers.back()[parent].first;
            const rules::PieceKind second = next < m_pieces.size() ? m_pieces[next] : first;
            addChildren(parent, first, second, children);
            if (second != first && m_exercise.rules->hasHold()) {
                addChildren(parent, second, first, children);
            }
        }
        return children;
    }

    void addChildren(std::size_t parent, rules::PieceKind played, rules::PieceKind kept,
                     std::vector<Node>& children) const {
        const Achievement& before = m_layers.back()[parent].achievement;
        for (const bot::Placement& placement : m_situation.placementsOn(before.field(), played)) {
            Node child{before, kept, placement, parent};
            child.achievement.play(placement, m_situation.rules);
            if (const std::optional<int> value = valueOf(child)) {
                child.value = *value;
                children.push_back(child);
            }
        }
    }

    /// There is no value if the goal can no longer be reached.
    [[nodiscard]] std::optional<int> valueOf(const Node& node) const {
        constexpr int worthOfProgress = 700;
        const std::span later =
            std::span(m_pieces).subspan(std::min(m_layers.size() + 1, m_pieces.size()));
        const bool hasT =
            node.first == rules::PieceKind::T || std::ranges::count(later, rules::PieceKind::T) > 0;
        const int piecesLeft = m_exercise.pieceLimit() - static_cast<int>(m_layers.size());
        const bot::Weights* weights = &bot::tidy;
        int value = 0;
        for (const Demand& demand : m_exercise.goal) {
            const int figure = node.achievement.figureOf(demand.kind);
            value += worthOfProgress * (demand.isLimit() ? -std::max(figure, demand.amount)
                                                         : std::min(figure, demand.amount));
            if (node.achievement.meets(demand)) {
                continue;
            }
            const bool isComboLost = demand.kind == Demand::Kind::Combo &&
                                     node.achievement.clearsInARow() + piecesLeft < demand.amount;
            if (isComboLost || demand.isFinal() || (demand.needsT() && !hasT)) {
                return std::nullopt;
            }
            if (demand.needsT()) {
                weights =
                    demand.kind == Demand::Kind::SpinTriple ? &spinningTriples : &bot::attacking;
            }
        }
        return value +
               bot::valueOf(node.achievement.field(), 0, weights == &bot::tidy ? 0 : 1, *weights);
    }

    static std::vector<Node> bestOf(const std::vector<Node>& sorted, std::size_t width) {
        std::vector<Node> best;
        std::unordered_set<std::uint64_t> seen;
        for (auto node = sorted.begin(); node != sorted.end() && best.size() < width; ++node) {
            if (seen.insert(node->achievement.field().hash() +
                            static_cast<std::uint64_t>(node->first))
                    .second) {
                best.push_back(*node);
            }
        }
        return best;
    }

    [[nodiscard]] bot::Line lineTo(const Node& last) const {
        bot::Line line(m_layers.size());
        const Node* node = &last;
        for (std::size_t layer = m_layers.size(); layer > 0; --layer) {
            line[layer - 1] = node->placement;
            node = &m_layers[layer - 1][node->parent];
        }
        return line;
    }

    const Exercise& m_exercise;
    std::vector<rules::PieceKind> m_pieces;
    bot::Situation m_situation;

    /// Layer n holds the positions after n pieces.
    std::vector<std::vector<Node>> m_layers;
    std::int64_t m_positions = 0;
};

std::optional<Finding> findPerfectClear(const Exercise& exercise) {
    // The solver counts the fields that it enters, and looks at about so many moves from each.
    constexpr int movesOfField = 12;
    constexpr int mostPieces = 10;
    const bot::Field field(exercise.well);
    const std::vector<rules::PieceKind> pieces = exercise.pieces();
    const int mostCells = 4 * std::min(static_cast<int>(pieces.size()), mostPieces);
    for (int rows = std::max(field.height(), 1); rows <= bot::mostRowsToSolve; ++rows) {
        const bot::Gaps gaps = gapsOf(field, rows);
        if (bot::cellsIn(gaps) % 4 != 0 || bot::cellsIn(gaps) > mostCells) {
            continue;
        }
        bot::Solver solver(
            {bot::freedomUnder(*exercise.rules), field.width(), exercise.rules->hasHold()});
        solver.start(gaps, pieces);
        solver.work();
        if (solver.isSolved()) {
            return Finding{solver.solution(), movesOfField * solver.nodes()};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> findSolution(const Exercise& exercise, int widestBeam) {
    if (exercise.goal == Goal{{Demand::Kind::PerfectClear, 1}}) {
        return findPerfectClear(exercise);
    }
    GoalSearch search(exercise);
    std::optional<Finding> finding;
    for (int width = 1; width <= widestBeam && !finding; width *= 2) {
        finding = search.withBeamOf(width);
    }
    return finding;
}

Exercise restOf(const Exercise& exercise, std::span<const rules::Piece> placed) {
    Exercise rest{.rules = exercise.rules,
                  .well = exercise.well,
                  .queue = exercise.pieces(),
                  .goal = exercise.goal};
    for (const rules::Piece& piece : placed) {
        rest.well.lock(piece);
        rest.queue.erase(std::ranges::find(rest.queue, piece.kind));
    }
    return rest;
}

LastChance lastChanceIn(const Exercise& exercise, std::span<const rules::Locked> locks) {
    std::vector<rules::Piece> placed(locks.size());
    std::ranges::transform(locks, placed.begin(), &rules::Locked::piece);
    for (; !placed.empty(); placed.pop_back()) {
        const Exercise rest = restOf(exercise, placed);
        if (const std::optional<Finding> finding =
                rest.queue.empty() ? std::nullopt : findSolution(rest, 1)) {
            return {static_cast<int>(placed.size()), rest.well, finding->line};
        }
    }
    return {0, exercise.well, exercise.solution};
}

} // namespace learn
