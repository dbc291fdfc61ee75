#include "rules/game/finesse.hpp"

#include "rules/rule_set/rotation.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace rules {
namespace {

/// Of equally short sequences, the one with the earlier keys is found.
constexpr std::array<FinesseKey, 7> finesseKeys{{{Action::Left},
                                                 {Action::Right},
                                                 {Action::Left, true},
                                                 {Action::Right, true},
                                                 {Action::Clockwise},
                                                 {Action::Anticlockwise},
                                                 {Action::HalfTurn}}};

Piece after(FinesseKey key, Piece piece, const Well& field, const RuleSet& rules) {
    if (const int quarters = quartersOf(key.action); quarters > 0) {
        const std::optional<Rotation> rotation = rotate(field, piece, quarters, rules);
        return rotation ? rotation->piece : piece;
    }
    if (key.toWall) {
        return field.slid(piece, stepOf(key.action));
    }
    const Piece shifted = piece.moved(stepOf(key.action));
    return field.fits(shifted) ? shifted : piece;
}

Piece onRow(const Piece& piece, int row) {
    return piece.moved({0, row - piece.lowestRow()});
}

/// A position that the search has reached, by one key from its parent.
struct FinesseNode {
    Piece piece;
    FinesseKey lastKey;
    std::size_t parent;
};

std::vector<FinesseKey> keysToLast(const std::vector<FinesseNode>& nodes) {
    std::vector<FinesseKey> keys;
    for (std::size_t index = nodes.size() - 1; index > 0; index = nodes[index].parent) {
        keys.insert(keys.begin(), nodes[index].lastKey);
    }
    return keys;
}

/// A search takes longer than all the rest of a lock, and there are few different ones.
int fewestKeys(const Piece& target, const RuleSet& rules, ActionSet actions) {
    using Question = std::tuple<const RotationSystem*, int, unsigned, PieceKind, Facing, int>;
    thread_local std::map<Question, int> answers;
    const auto [answer, isNew] =
        answers.try_emplace({rules.rotation, rules.width, actions.bits() & rules.actions.bits(),
                             target.kind, target.facing, target.box.x});
    if (isNew) {
        answer->second = static_cast<int>(shortestKeys(target, rules, actions).size());
    }
    return answer->second;
}

} // namespace

// This is a breadth-first search from the spawn, in which each press is one edge. Height makes no
// difference on an open field, so every piece is kept on one row and there are only a few dozen
// positions. Searching, rather than looking up a table, suits any width and any rotation system.
std::vector<FinesseKey> shortestKeys(const Piece& target, const RuleSet& rules, ActionSet actions) {
    const Well field(rules.width);
    const PieceCells wanted = onRow(target, rules.spawnRow).cells();
    std::vector<FinesseNode> nodes{{onRow(spawnOf(target.kind, rules), rules.spawnRow), {}, 0}};
    if (nodes.front().piece.cells() == wanted) {
        return {};
    }
    for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
        for (const FinesseKey key : finesseKeys) {
            const Piece piece =
                onRow(after(key, nodes[parent].piece, field, rules), rules.spawnRow);
            const bool isOffered =
                actions.contains(key.action) && rules.actions.contains(key.action);
            const bool isAllowed = quartersOf(key.action) == 0 || isOffered;
            const bool isNew = std::ranges::find(nodes, piece, &FinesseNode::piece) == nodes.end();
            if (!isAllowed || !isNew) {
                continue;
            }
            nodes.push_back({piece, key, parent});
            if (piece.cells() == wanted) {
                return keysToLast(nodes);
            }
        }
    }
    return {};
}

int faultsOf(const Locked& lock, const GameSpec& spec, ActionSet actions) {
    const bool neededSoftDrop =
        lock.keys.softDropped && (lock.spin != Spin::None || spec.version < 2);
    if (neededSoftDrop || lock.tucked) {
        return 0;
    }
    return std::max(lock.keys.moves - fewestKeys(lock.piece, spec.rules, actions), 0);
}

} // namespace rules
