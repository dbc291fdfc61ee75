#include "bot/levels.hpp"

namespace bot {

const Weights& weightsFor(const rules::Game& game) {
    const rules::RuleSet& rules = game.rules();
    if (game.countsFrames()) {
        return rules.frames->locksAtRest ? quadsInMaster : quadsInRetro;
    }
    if (rules.hasResidue && rules.scoring.hasBonuses) {
        return chaining;
    }
    return rules.scoring.hasBonuses && !game.mode().isRankedByTime() ? attacking : tidy;
}

Searcher::Searcher(Level level, std::uint64_t seed, std::optional<Weights> weights)
    : m_level(level), m_random(~seed), m_weights(weights) {}

void Searcher::lookAt(const rules::Game& game) {
    Situation situation = situationOf(game, betweenKeysAt(m_level.pace));
    if (m_level.isBlind) {
        situation.incoming = 0;
    }
    lookAt(situation, weightsFor(game));
}

void Searcher::lookAt(const Situation& situation, const Weights& weights) {
    // Without look-ahead, building for an attack only builds a tower.
    const Weights& suitable = m_level.effort.depth > 1 ? weights : tidy;
    m_search.emplace(situation, m_weights.value_or(suitable), m_level.effort);
}

std::optional<std::vector<Placement>> Searcher::think(Deadline deadline) {
    if (!m_search.value().work(deadline)) {
        return std::nullopt;
    }
    std::vector<Placement> choices;
    for (const Search::Choice& choice : m_search->choices()) {
        choices.push_back(choice.placement);
    }
    if (choices.size() > 1) {
        const int roll = m_random.below(100);
        if (roll < m_level.mistakes) {
            makeMistake(choices);
        }
    }
    return choices;
}

/// Moves a worse choice to the front. As people do, the bot either drops the piece one column off
/// or overlooks the best few placements.
void Searcher::makeMistake(std::vector<Placement>& choices) {
    const rules::Piece meant = choices.front().piece;
    auto mistake = std::ranges::find_if(choices, [&meant](const Placement& choice) {
        return choice.piece.kind == meant.kind && choice.piece.facing == meant.facing &&
               std::abs(choice.piece.box.x - meant.box.x) == 1;
    });
    const bool overlooksBest = m_random.below(2) == 0;
    if (overlooksBest || mistake == choices.end()) {
        const int overlooked = 1 + m_random.below(4);
        mistake = choices.begin() + std::min<std::ptrdiff_t>(overlooked, std::ssize(choices) - 1);
    }
    std::rotate(choices.begin(), mistake, mistake + 1);
}

} // namespace bot
