#include "bot/pilot.hpp"

#include "bot/levels.hpp"

namespace bot {

Pilot::Pilot(const Level& level, std::uint64_t seed)
    : Pilot(std::make_unique<Searcher>(level, seed), level.pace) {}

std::optional<Pilot::Step> Pilot::next(const rules::Game& game, rules::Time until,
                                       Deadline deadline) {
    if (game.isOver()) {
        return std::nullopt;
    }
    if (!game.piece() && m_plan.inputs.empty()) {
        // There is nothing to plan for until the delay between two pieces has ended.
        return game.time() < until ? std::optional(Step{1, {}}) : std::nullopt;
    }
    if (!m_thinking && needsPlan(game)) {
        if (game.time() >= until) {
            return std::nullopt;
        }
        m_mind->lookAt(game);
        m_thinking = true;
    }
    if (m_thinking) {
        const std::optional<std::vector<Placement>> choices = m_mind->think(deadline);
        if (!choices) {
            return std::nullopt;
        }
        m_thinking = false;
        m_plannedPiece = game.piecesLocked();
        m_plan = planFor(game, *choices);
    }
    return followPlan(game.time(), until);
}

/// A plan without inputs is still in force while its piece is waiting to lock by itself.
bool Pilot::needsPlan(const rules::Game& game) const {
    const bool awaitsLock = m_plannedPiece == game.piecesLocked() && game.time() < m_plan.locksAt;
    return m_plan.inputs.empty() && !awaitsLock;
}

std::optional<Pilot::Step> Pilot::followPlan(rules::Time now, rules::Time until) {
    const rules::Time due = m_plan.inputs.empty() ? m_plan.locksAt : m_plan.inputs.front().time;
    if (due > until || m_plan.inputs.empty()) {
        const rules::Time end = std::min(due, until);
        return end > now ? std::optional(Step{end - now, {}}) : std::nullopt;
    }
    const rules::Input input = m_plan.inputs.front();
    m_plan.inputs.pop_front();
    return Step{due - std::min(due, now), rules::KeyEvent{input.action, input.change}};
}

/// Steers to the best choice that the piece can reach in time. If it can reach none, the plan is to
/// drop the piece where it is.
Steering Pilot::planFor(const rules::Game& game, const std::vector<Placement>& choices) const {

    constexpr std::size_t mostTries = 12;
    if (game.goal().time > 0 && game.goal().time - game.time() <= m_pace) {
        // The game will be over before this piece is due.
        return {.inputs = {}, .locksAt = game.goal().time};
    }
    const rules::Time gap = betweenKeysAt(m_pace);
    for (const Placement& choice : std::span(choices).first(std::min(choices.size(), mostTries))) {
        // It looks best if the piece waits and then moves; at high gravity it must hurry instead.
        if (const std::optional<Steering> prompt = steer(game, choice, {0, gap, 0})) {
            const rules::Time spare = m_pace - std::min(m_pace, prompt->locksAt - game.time());
            for (const rules::Time delay : {spare, spare / 4, 0U}) {
                if (std::optional<Steering> plan = steer(game, choice, {delay, gap, m_pace})) {
                    return *plan;
                }
            }
        }
        // Under rules that count in frames, the speed of the keys is what sets a level apart.
        if (game.countsFrames()) {
            continue;
        }
        if (std::optional<Steering> plan = steer(game, choice, {0, 0, m_pace})) {
            return *plan;
        }
    }
    return dropWhereItIs(game);
}

} // namespace bot
