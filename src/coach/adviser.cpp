#include "coach/adviser.hpp"

#include "bot/levels.hpp"

namespace coach {
namespace {

/// The search looks at every piece in view, since a spin often takes that many to build.
constexpr bot::Effort adviserEffort{1 + rules::maxPreviews, 56};

} // namespace

bool paysForAttack(const rules::Game& game) {
    return &bot::weightsFor(game) == &bot::attacking;
}

Adviser::Adviser(const rules::Game& game)
    : m_search(bot::situationOf(game), bot::weightsFor(game), adviserEffort) {
    if (paysForAttack(game)) {
        // Garbage would rise under any piece that does not clear a row.
        m_solver.emplace(bot::situationOf(game),
                         game.garbageQueue().rows() > 0 ? 1 : piecesOfPerfectClear);
    }
}

bool Adviser::work(bot::Deadline deadline) {
    if (m_solver && !m_solver->work(deadline)) {
        return false;
    }
    return !perfectClear().empty() || m_search.work(deadline);
}

std::span<const bot::Placement> Adviser::perfectClear() const {
    if (!m_solver) {
        return {};
    }
    return m_solver->line();
}

} // namespace coach
