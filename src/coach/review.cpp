#include "coach/review.hpp"

#include "bot/competence.hpp"
#include "bot/levels.hpp"
#include "bot/moves/steering.hpp"

namespace coach {
namespace {

/// The coach looks only as far ahead as a good player plans.
constexpr bot::Effort coachEffort{3, 10};
constexpr int leastCost = 60;
/// This is the cost of a placement after which the game cannot go on.
constexpr int fatalCost = 2000;

int priceOfHole(const bot::Weights& weights) {
    return -(weights[bot::Term::Cavities] + weights[bot::Term::RowsWithHoles] +
             weights[bot::Term::BlocksOverHoles] +
             2 * (weights[bot::Term::RowTransitions] + weights[bot::Term::ColumnTransitions]));
}

std::optional<TurningPoint> judged(const replay::Rerun& start, const bot::Placement& played) {
    if (!bot::whyCannotJudge(start.game().spec()).empty()) {
        return std::nullopt;
    }
    if (!start.game().piece()) {
        // The piece locked in the millisecond of its entry, which was nobody's choice.
        return std::nullopt;
    }
    const bot::Situation situation = bot::situationOf(start.game());
    const bot::Weights& weights = bot::weightsFor(start.game());
    bot::Search all(situation, weights, coachEffort);
    bot::Search own(situation, weights, coachEffort, played);
    all.work();
    own.work();
    const std::vector<bot::Search::Choice> followed = own.choices();
    const bool survives = !followed.empty() && followed.front().depth == own.depth();

    for (const bot::Search::Choice& choice : all.choices()) {
        const int cost = survives
                             ? (choice.value - followed.front().value) * 100 / priceOfHole(weights)
                             : fatalCost;
        if (choice.depth < all.depth() || cost < leastCost) {
            break;
        }
        const std::optional<Reason> reason =
            reasonAgainst(played.piece, choice.placement.piece, situation);
        if (reason && bot::isWithinHumanReach(start.game(), choice.placement)) {
            return TurningPoint{start, played.piece, choice.placement.piece,
                                std::min(cost, fatalCost), *reason};
        }
    }
    return std::nullopt;
}

/// In a lost game, the pieces that came while the stack stayed near the top were hopeless.
int piecesWithHope(std::span<const Standing> standings, const rules::RuleSet& rules) {
    auto pieces = static_cast<int>(standings.size());
    if (pieces > 0 && standings.back().lost) {
        --pieces;
        while (pieces > 0 && standings[pieces - 1].height > rules.spawnRow - 5) {
            --pieces;
        }
    }
    return pieces;
}

} // namespace

bool Review::work(bot::Deadline deadline) {
    rules::Events events;
    while (!isFinished() && bot::Clock::now() < deadline) {
        events.clear();
        m_rerun.step(events);
        noteEvents(events);
        if (isFinished()) {
            choose();
        }
    }
    return isFinished();
}

void Review::noteEvents(const rules::Events& events) {
    for (const rules::Event& event : events) {
        const auto* const lock = std::get_if<rules::Locked>(&event);
        if (lock != nullptr) {
            noteLock(*lock);
        }
        const bool startsPiece = lock != nullptr || std::holds_alternative<rules::Entered>(event) ||
                                 std::holds_alternative<rules::Rewound>(event);
        if (startsPiece) {
            m_start = m_rerun;
            return; // A second lock in the same millisecond was nobody's choice.
        }
    }
}

double Review::progress() const {
    return isFinished() ? 1
                        : static_cast<double>(m_rerun.played().size()) /
                              static_cast<double>(m_rerun.replay()->log.size());
}

std::span<const Standing> Review::standings() const {
    return std::span(m_standings)
        .first(std::min<std::size_t>(game().piecesLocked(), m_standings.size()));
}

void Review::noteLock(const rules::Locked& lock) {
    // Only the costliest can be chosen, and a very long game must not fill the memory.
    constexpr std::size_t mostCandidates = 500;
    const int piece = m_start.game().piecesLocked();
    // Whatever was noted from this piece on has been undone.
    m_standings.resize(piece);
    m_standings.resize(game().piecesLocked(), Standing::of(game()));
    m_candidates.erase(m_candidates.lower_bound(piece), m_candidates.end());
    if (std::optional<TurningPoint> point = judged(m_start, {lock.piece, lock.spin})) {
        m_candidates.emplace(piece, std::move(*point));
    }
    if (m_candidates.size() > mostCandidates) {
        m_candidates.erase(std::ranges::min_element(
            m_candidates, {}, [](const auto& entry) { return entry.second.cost; }));
    }
}

void Review::choose() {
    const int pieces = piecesWithHope(standings(), game().rules());
    const int leastGap = std::max(pieces / 16, 2);
    std::vector<const TurningPoint*> ranked;
    for (const auto& [piece, point] : m_candidates) {
        if (piece < pieces) {
            ranked.push_back(&point);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &TurningPoint::cost);
    for (const TurningPoint* point : ranked) {
        const auto isNear = [&](const TurningPoint& other) {
            return std::abs(other.piece() - point->piece()) < leastGap;
        };
        if (m_chosen.size() < mostTurningPoints && std::ranges::none_of(m_chosen, isNear)) {
            m_chosen.push_back(*point);
        }
    }
    std::ranges::sort(m_chosen, {}, &TurningPoint::piece);
}

} // namespace coach
