#include "bot/moves/path.hpp"

#include "rules/rule_set/rotation.hpp"

#include <bitset>

namespace bot {
namespace {

using rules::Action;

/// Breadth first.
class PathFinder {
public:
    PathFinder(const rules::Well& well, const Placement& target, const rules::RuleSet& rules)
        : m_well(well), m_target(target), m_rules(rules) {}

    std::optional<Path> from(const rules::Piece& start) {
        visit({Action::HardDrop, start}, rules::Spin::None, 0);
        for (std::size_t index = 0; index < m_ways.size() && !m_found; ++index) {
            goOnFrom(index);
        }
        if (!m_found) {
            return std::nullopt;
        }
        Path path;
        for (std::size_t index = m_ways.size() - 1; index > 0; index = m_ways[index].before) {
            path.insert(path.begin(), m_ways[index].step);
        }
        return path;
    }

private:
    struct Way {
        PathStep step;
        std::size_t before;
    };

    void goOnFrom(std::size_t index) {
        const rules::Piece piece = m_ways[index].step.to;
        for (const Action action : {Action::Clockwise, Action::Anticlockwise, Action::HalfTurn}) {
            const std::optional<rules::Rotation> turn =
                m_rules.actions.contains(action)
                    ? rotate(m_well, piece, quartersOf(action), m_rules)
                    : std::nullopt;
            if (turn) {
                visit({action, turn->piece}, turn->spin, index);
            }
        }
        for (const PathStep& step : {PathStep{Action::Left, piece.moved({-1, 0})},
                                     {Action::Right, piece.moved({1, 0})},
                                     {Action::SoftDrop, m_well.landing(piece)},
                                     {Action::SoftDrop, piece.moved(rules::oneDown)}}) {
            if (step.to != piece && m_well.fits(step.to)) {
                visit(step, rules::Spin::None, index);
            }
        }
    }

    /// A place that has been seen may yet be the goal, if it is now reached with another spin.
    void visit(const PathStep& step, rules::Spin spin, std::size_t before) {
        if (m_found) {
            return;
        }
        const rules::Piece& piece = step.to;
        const int above = piece.lowestRow() - m_target.piece.lowestRow();
        const Placement dropped{piece.moved({0, -above}), above == 0 ? spin : rules::Spin::None};
        m_found = dropped == m_target && m_well.landing(piece) == dropped.piece;

        const int place =
            ((piece.box.y + margin) * (rules::maxWidth + margin) + piece.box.x + margin) *
                rules::facingCount +
            static_cast<int>(piece.facing);
        if (m_found || !m_seen[place]) {
            m_seen.set(place);
            m_ways.push_back({step, before});
        }
    }

    /// How far a piece's box can be outside the well.
    static constexpr int margin = 2;

    const rules::Well& m_well;
    const Placement& m_target;
    const rules::RuleSet& m_rules;
    std::vector<Way> m_ways;
    std::bitset<(rules::wellRows + margin) * (rules::maxWidth + margin) * rules::facingCount>
        m_seen;
    bool m_found = false;
};

} // namespace

std::optional<Path> findPath(const rules::Well& well, const rules::Piece& start,
                             const Placement& target, const rules::RuleSet& rules) {
    return PathFinder(well, target, rules).from(start);
}

} // namespace bot
