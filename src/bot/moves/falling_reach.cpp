#include "bot/moves/falling_reach.hpp"

#include "rules/rule_set/rotation.hpp"

#include <algorithm>

namespace bot {

using rules::Action;
using rules::Piece;

FallingReach::FallingReach(const Field& field, const rules::RuleSet& rules, Descent descent,
                           const Piece& start, int gained)
    : m_rules(rules), m_descent(descent), m_well(field.toWell()), m_skyline(skylineOf(field)) {
    if (!m_well.fits(start)) {
        return;
    }
    constexpr std::size_t usualNodes = 128;
    m_nodes.reserve(usualNodes);
    visit({.move = {{}, {}, start}, .gained = gained, .rowsToLanding = rowsBelow(start)});
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        if (!m_nodes[index].isLast) {
            expand(index);
        }
    }
}

void FallingReach::addPlacements(std::vector<Placement>& placements) const {
    for (const Node& node : m_nodes) {
        if (node.isNewPlace) {
            placements.push_back({node.landing()});
        }
    }
}

std::optional<std::vector<FrameMove>> FallingReach::pathTo(const Piece& target) const {
    const auto found = std::ranges::find_if(
        m_nodes, [&target](const Node& node) { return node.landing().cells() == target.cells(); });
    if (found == m_nodes.end()) {
        return std::nullopt;
    }
    std::vector<FrameMove> path;
    for (std::size_t index = found - m_nodes.begin(); index > 0; index = m_nodes[index].parent) {
        path.insert(path.begin(), m_nodes[index].move);
    }
    return path;
}

void FallingReach::expand(std::size_t parent) {
    using Key = std::optional<Action>;
    const Node from = m_nodes[parent];
    constexpr std::array<Key, 3> shifts{Key(), Action::Left, Action::Right};
    constexpr std::array<Key, 3> rotations{Key(), Action::Clockwise, Action::Anticlockwise};
    const bool rotatesFirst = m_rules.frames->rotatesFirst;
    for (const Key first : rotatesFirst ? rotations : shifts) {
        const std::optional<Piece> halfway = after(first, from.move.to);
        for (const Key second : rotatesFirst ? shifts : rotations) {
            const std::optional<Piece> piece = after(second, halfway);
            if (piece && (first || second)) {
                const FrameMove move = rotatesFirst ? FrameMove{second, first, *piece}
                                                    : FrameMove{first, second, *piece};
                letFall({move, parent, from.gained, from.framesRested});
            }
        }
    }
    if (from.rowsToLanding > 0 && m_descent.gravity.gain > 0) {
        visit({{{}, {}, from.landing()}, parent});
    }
}

/// The result is empty if there was no piece, or if the key is blocked.
std::optional<Piece> FallingReach::after(std::optional<Action> action,
                                         const std::optional<Piece>& piece) const {
    if (!action || !piece) {
        return piece;
    }
    if (const int quarters = quartersOf(*action); quarters > 0) {
        const auto rotation = m_rules.actions.contains(*action)
                                  ? rotate(m_well, *piece, quarters, m_rules)
                                  : std::nullopt;
        return rotation ? std::optional(rotation->piece) : std::nullopt;
    }
    const Piece shifted = piece->moved(stepOf(*action));
    return m_well.fits(shifted) ? std::optional(shifted) : std::nullopt;
}

/// Lets the frames of one move pass.
void FallingReach::letFall(Node node) {
    const rules::FrameGravity& gravity = m_descent.gravity;
    const int total = node.gained + gravity.gain * m_descent.framesAMove;
    const int due = total / gravity.threshold;
    const int room = rowsBelow(node.move.to);
    const int fallen = std::min(due, room);
    node.move.to = node.move.to.moved({0, -fallen});
    node.rowsToLanding = room - fallen;
    node.gained = total % gravity.threshold;
    if (fallen > 0) {
        node.framesRested = 0;
    }
    if (node.rowsToLanding == 0) {
        node.framesRested += m_descent.framesAMove;
    }
    const bool hasRestedEnough = node.framesRested >= rules::framesIn(m_rules.lockDelay.length);
    const bool isStopped = m_rules.frames->locksAtRest ? node.rowsToLanding == 0 : due > room;
    node.isLast = isStopped && hasRestedEnough;
    visit(node);
}

void FallingReach::visit(Node node) {
    const Piece landing = node.landing();
    const rules::Cell corner = cornerOf(landing);
    const int shape = static_cast<int>(landing.facing) % shapesOf(landing.kind);
    const int place = (corner.y * rules::standardWidth + corner.x) * rules::facingCount + shape;
    node.isNewPlace = !m_seenFromAir[place] && !m_restedOn[place];
    Places& seen = node.rowsToLanding > 0 ? m_seenFromAir : m_restedOn;
    if (!seen[place]) {
        seen.set(place);
        m_nodes.push_back(node);
    }
}

int FallingReach::rowsBelow(const Piece& piece) const {
    int rows = rules::wellRows;
    for (const rules::Cell cell : piece.cells()) {
        rows = std::min(rows, cell.y - m_skyline[cell.x]);
    }
    // The skyline says nothing about a piece that is under an overhang.
    return rows >= 0 ? rows : piece.box.y - m_well.landing(piece).box.y;
}

} // namespace bot
