#include "learn/puzzles/stacker.hpp"

#include "coach/aftermath.hpp"

#include <algorithm>

namespace learn {
namespace {

constexpr std::size_t piecesInView = 7;

} // namespace

Stacker::Stacker(std::uint64_t seed, const rules::Well& well)
    : m_spec(rules::gameOf(rules::modes::zen, seed)),
      m_bags(m_spec), m_situation{.field = bot::Field(well)}, m_wells{well} {
    while (m_situation.queue.size() < piecesInView) {
        m_situation.queue.push_back(m_bags.deal(m_spec));
    }
}

rules::Clear Stacker::play(const bot::Weights& weights, bot::Effort effort) {
    return place(choices(weights, effort).at(0).placement);
}

bool Stacker::stackWithin(rules::Cell corner) {
    const std::vector<bot::Search::Choice> ranked = choices(bot::tidy, {1, 1});
    const auto choice = std::ranges::find_if(ranked, [&](const bot::Search::Choice& each) {
        const coach::Aftermath aftermath(m_situation.field, each.placement.piece);
        const auto isWithin = [corner](rules::Cell cell) {
            return cell.x < corner.x && cell.y < corner.y;
        };
        return aftermath.rows == 0 && aftermath.covered.empty() &&
               std::ranges::all_of(aftermath.blocks, isWithin);
    });
    if (choice != ranked.end()) {
        place(choice->placement);
    }
    return choice != ranked.end();
}

bool Stacker::stackAround(const TripleSlot& slot) {
    const auto isKeptFree = [&slot](rules::Cell cell) { return slot.keepsFree(cell); };
    std::optional<bot::Placement> best;
    std::ptrdiff_t mostNeeded = -1;
    for (const bot::Search::Choice& choice : choices(bot::tidy, {1, 1})) {
        const coach::Aftermath aftermath(m_situation.field, choice.placement.piece);
        const auto needed = std::ranges::count_if(
            aftermath.blocks, [&slot](rules::Cell cell) { return slot.needs(cell); });
        const bool spoils = aftermath.rows > 0 ||
                            std::ranges::any_of(aftermath.blocks, isKeptFree) ||
                            !std::ranges::all_of(aftermath.covered, isKeptFree);
        if (!spoils && needed > mostNeeded) {
            best = choice.placement;
            mostNeeded = needed;
        }
    }
    if (best) {
        place(*best);
    }
    return best.has_value();
}

Exercise Stacker::lastPieces(int count) const {
    return {.well = m_wells.at(piecesPlayed() - count),
            .queue = {m_played.end() - count, m_played.end()}};
}

Exercise Stacker::nextPieces(int count) const {
    const int fromQueue = m_situation.hold ? count - 1 : count;
    return {.well = well(),
            .hold = m_situation.hold,
            .queue = {m_situation.queue.begin(), m_situation.queue.begin() + fromQueue}};
}

std::vector<bot::Search::Choice> Stacker::choices(const bot::Weights& weights,
                                                  bot::Effort effort) const {
    bot::Search search(m_situation, weights, effort);
    search.work();
    return search.choices();
}

rules::Clear Stacker::place(const bot::Placement& placement) {
    m_situation = m_situation.after(placement);
    while (m_situation.queue.size() < piecesInView) {
        m_situation.queue.push_back(m_bags.deal(m_spec));
    }
    m_played.push_back(placement.piece.kind);
    m_wells.push_back(well());
    return {m_wells.back().lock(placement.piece).count, placement.spin};
}

std::vector<rules::PieceKind> bagsOf(std::uint64_t seed, std::size_t pieces) {
    const rules::GameSpec spec = rules::gameOf(rules::modes::zen, seed);
    rules::PieceQueue bags(spec);
    std::vector<rules::PieceKind> dealt(pieces);
    std::ranges::generate(dealt, [&] { return bags.deal(spec); });
    return dealt;
}

} // namespace learn
