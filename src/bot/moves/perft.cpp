#include "bot/moves/perft.hpp"

#include "bot/moves/placements.hpp"
#include "rules/rule_set/presets.hpp"

#include <cassert>

namespace bot {
namespace {

struct Perft {
    /// `share` is how much of the whole count lies below this field.
    std::uint64_t count(const Field& field, std::size_t depth, double share) {
        if (depth + 1 == starts.size()) {
            return countPlacements(field, starts[depth], freedom);
        }
        constexpr std::size_t depthBetweenReports = 4;
        if (!stopped && depth + depthBetweenReports == starts.size()) {
            stopped = !proceeds(done);
        }

        std::vector<Placement>& placements = lists[depth];
        placements.clear();
        addPlacements(field, starts[depth], freedom, placements);
        if (depth + 2 == starts.size()) {
            return countLast(field, placements);
        }
        const double before = done;
        std::uint64_t total = 0;
        for (const Placement& placement : placements) {
            if (stopped) {
                break;
            }
            Field next = field;
            next.lock(placement.piece);
            total += count(next, depth + 1, share / static_cast<double>(placements.size()));
        }
        done = before + share;
        return total;
    }

    /// Nearly all of the time is spent here.
    [[nodiscard]] std::uint64_t countLast(const Field& field,
                                          const std::vector<Placement>& placements) const {
        std::uint64_t total = 0;
        for (const Placement& placement : placements) {
            Field next = field;
            next.lock(placement.piece);
            total += countPlacements(next, starts.back(), freedom);
        }
        return total;
    }

    Freedom freedom;
    const Proceeds& proceeds;
    std::vector<rules::Piece> starts{};
    std::array<std::vector<Placement>, longestPerftQueue> lists{};
    double done = 0;
    bool stopped = false;
};

} // namespace

std::optional<std::uint64_t> perft(std::span<const rules::PieceKind> queue, bool spins,
                                   const Proceeds& proceeds) {
    assert(queue.size() <= longestPerftQueue);
    constexpr int startRow = 19;
    Freedom freedom = freedomUnder(rules::modernRules);
    freedom.halfTurn = false;
    freedom.spins = spins ? rules::SpinRule::TCorners : rules::SpinRule::None;
    Perft run{freedom, proceeds};
    for (const rules::PieceKind kind : queue) {
        run.starts.push_back(rules::spawned(kind, startRow));
    }
    const std::uint64_t total = queue.empty() ? 1 : run.count(Field(), 0, 1);
    return run.stopped ? std::nullopt : std::optional(total);
}

} // namespace bot
