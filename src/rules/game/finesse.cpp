#include "rules/game/finesse.hpp"

#include "rules/rule_set/rotation.hpp"

#include <algorithm>

namespace rules {
namespace {

/// Of equally short ways, the one with the earlier keys is found.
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
    const Cell step{key.action == Action::Left ? -1 : 1, 0};
    for (bool goesOn = true; goesOn && field.fits(piece.moved(step)); goesOn = key.toWall) {
        piece = piece.moved(step);
    }
    return piece;
}

Piece onRow(const Piece& piece, int row) {
    return piece.moved({0, row - piece.lowestRow()});
}

} // namespace

std::vector<FinesseKey> shortestKeys(const Piece& target, const RuleSet& rules, ActionSet actions) {
    struct Way {
        Piece piece;
        FinesseKey lastKey;
        std::size_t before;
    };
    const Well field(rules.width);
    const PieceCells wanted = onRow(target, rules.spawnRow).cells();
    // Breadth first. Height makes no difference, so every piece is kept on one row.
    std::vector<Way> ways{{spawnOf(target.kind, rules), {}, 0}};
    for (std::size_t tried = 0; ways.back().piece.cells() != wanted; ++tried) {
        const std::size_t from = tried / finesseKeys.size();
        if (from == ways.size()) {
            return {};
        }
        const FinesseKey key = finesseKeys[tried % finesseKeys.size()];
        const Piece piece = onRow(after(key, ways[from].piece, field, rules), rules.spawnRow);
        const bool allowed = quartersOf(key.action) == 0 || actions.contains(key.action);
        if (allowed && std::ranges::find(ways, piece, &Way::piece) == ways.end()) {
            ways.push_back({piece, key, from});
        }
    }
    std::vector<FinesseKey> keys;
    for (std::size_t index = ways.size() - 1; index > 0; index = ways[index].before) {
        keys.insert(keys.begin(), ways[index].lastKey);
    }
    return keys;
}

int faultsOf(const Locked& lock, const RuleSet& rules, ActionSet actions) {
    if (lock.keys.softDropped || lock.tucked) {
        return 0;
    }
    const auto fewest = static_cast<int>(shortestKeys(lock.piece, rules, actions).size());
    return std::max(lock.keys.moves - fewest, 0);
}

} // namespace rules
