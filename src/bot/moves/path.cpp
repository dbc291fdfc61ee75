#include "bot/moves/path.hpp"

#include "rules/rule_set/rotation.hpp"

#include <bitset>

namespace bot {
namespace {

using rules::Action;

/// A breadth-first search over the piece's positions, in which each key is one edge. It stops at
/// the first position from which a hard drop gives the target, so the path has the fewest keys.
/// Unlike the flood fill in reach.hpp it remembers how it got everywhere, which is slower, but it
/// runs only for placements that have been chosen.
class PathFinder {
public:
    PathFinder(const rules::Well& well, const Placement& target, const rules::RuleSet& rules,
               Shifting shifting)
        : m_well(well), m_target(target), m_rules(rules), m_shifting(shifting) {}

    std::optional<Path> from(const rules::Piece& start) {
        visit({Action::HardDrop, start}, rules::Spin::None, 0);
        for (std::size_t index = 0; index < m_nodes.size() && !m_found; ++index) {
            expand(index);
        }
        if (!m_found) {
            return std::nullopt;
        }
        Path path;
        for (std::size_t index = m_nodes.size() - 1; index > 0; index = m_nodes[index].parent) {
            path.insert(path.begin(), m_nodes[index].step);
        }
        return path;
    }

private:
    struct Node {
        PathStep step;
        std::size_t parent;
    };

    void expand(std::size_t index) {
        const rules::Piece piece = m_nodes[index].step.to;
        for (const Action action : {Action::Clockwise, Action::Anticlockwise, Action::HalfTurn}) {
            if (!m_rules.actions.contains(action)) {
                continue;
            }
            if (const auto rotation = rotate(m_well, piece, quartersOf(action), m_rules)) {
                visit({action, rotation->piece}, rotation->spin, index);
            }
        }
        for (const PathStep& step : {PathStep{Action::Left, piece.moved({-1, 0})},
                                     {Action::Right, piece.moved({1, 0})},
                                     {Action::Left, slid(piece, Action::Left), true},
                                     {Action::Right, slid(piece, Action::Right), true},
                                     {Action::SoftDrop, m_well.landing(piece)},
                                     {Action::SoftDrop, piece.moved(rules::oneDown)}}) {
            if (step.to != piece && m_well.fits(step.to)) {
                visit(step, rules::Spin::None, index);
            }
        }
    }

    [[nodiscard]] rules::Piece slid(const rules::Piece& piece, Action direction) const {
        return m_shifting == Shifting::WithDas ? m_well.slid(piece, stepOf(direction)) : piece;
    }

    /// A place that has been seen may yet be the goal, if it is now reached with another spin.
    void visit(const PathStep& step, rules::Spin spin, std::size_t parent) {
        if (m_found) {
            return;
        }
        m_found = dropsOntoTarget(step.to, spin);
        const int place = indexOf(step.to);
        if (m_found || !m_seen[place]) {
            m_seen.set(place);
            m_nodes.push_back({step, parent});
        }
    }

    /// A spin counts only if the hard drop does not move the piece.
    [[nodiscard]] bool dropsOntoTarget(const rules::Piece& piece, rules::Spin spin) const {
        const int above = piece.lowestRow() - m_target.piece.lowestRow();
        const Placement dropped{piece.moved({0, -above}), above == 0 ? spin : rules::Spin::None};
        return dropped == m_target && m_well.landing(piece) == dropped.piece;
    }

    /// Numbers the piece's position and facing for `m_seen`.
    static int indexOf(const rules::Piece& piece) {
        const int row = piece.box.y + margin;
        const int column = piece.box.x + margin;
        const int cell = row * (rules::standardWidth + margin) + column;
        return cell * rules::facingCount + static_cast<int>(piece.facing);
    }

    /// A piece's box can reach this far outside the well.
    static constexpr int margin = 2;

    const rules::Well& m_well;
    const Placement& m_target;
    const rules::RuleSet& m_rules;
    Shifting m_shifting;
    std::vector<Node> m_nodes;
    std::bitset<(rules::wellRows + margin) * (rules::standardWidth + margin) * rules::facingCount>
        m_seen;
    bool m_found = false;
};

} // namespace

std::optional<Path> findPath(const rules::Well& well, const rules::Piece& start,
                             const Placement& target, const rules::RuleSet& rules,
                             Shifting shifting) {
    return PathFinder(well, target, rules, shifting).from(start);
}

} // namespace bot
