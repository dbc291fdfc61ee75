#include "session/rival.hpp"

#include "engine/sys/language.hpp"

#include <fmt/format.h>

namespace session {

using engine::tr;

int progressOf(const rules::Game& game) {
    const rules::Goal goal = game.goal();
    return goal.lines > 0 ? std::min(game.lines(), goal.lines)
                          : goal.garbageRows - game.garbageLeft();
}

void Rival::follow(const rules::Game& game) {
    if (!game.mode().isRace()) {
        rules::Events unheard;
        m_rerun.advanceTo(game.time(), unheard);
        m_lead = game.score() - m_rerun.game().score();
    } else if (progressOf(game) > m_progress) {
        m_progress = progressOf(game);
        while (progressOf(m_rerun.game()) < m_progress && !m_rerun.isAtEnd()) {
            m_rerun.skip(1);
        }
        m_lead = std::int64_t{m_rerun.time()} - game.time();
    }
}

std::optional<Figure> Rival::figure() const {
    if (m_rerun.game().mode().rankedBy == rules::RankedBy::Endurance) {
        return Figure{tr("Best"), engine::clockText(m_rerun.replay()->length, 1)};
    }
    if (!m_rerun.game().mode().isRace()) {
        return Figure{tr("Best by now"), engine::groupedDigits(m_rerun.game().score())};
    }
    if (!m_lead) {
        return std::nullopt;
    }
    return Figure{*m_lead < 0 ? tr("Behind") : tr("Ahead"),
                  engine::decimalText(static_cast<double>(std::abs(*m_lead)) / 1000, 2) + " s"};
}

} // namespace session
