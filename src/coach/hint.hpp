#pragma once

#include "bot/levels.hpp"
#include "bot/moves/steering.hpp"

namespace coach {

/// Where the bot would put the falling piece, or the one that a hold gives.
class Hint {
public:
    /// The game must have a piece in play, and be one that the bot can judge.
    explicit Hint(const rules::Game& game)
        : m_game(game), m_search(bot::situationOf(game), bot::weightsFor(game),
                                 bot::levelOf(bot::defaultLevel).effort) {}

    void work(bot::Deadline deadline = bot::noDeadline) {
        if (m_isReady) {
            return;
        }
        m_isReady = m_search.work(deadline);
        if (!m_isReady) {
            return;
        }
        constexpr bot::Tempo tempo{.betweenKeys = bot::humanTempo.betweenKeys};
        for (const bot::Search::Choice& choice : m_search.choices()) {
            if (bot::steer(m_game.withKeysUp(), choice.placement, tempo)) {
                m_piece = choice.placement.piece;
                return;
            }
        }
    }

    [[nodiscard]] bool isReady() const { return m_isReady; }
    /// The piece is empty until the hint is ready, and if every placement loses.
    [[nodiscard]] const std::optional<rules::Piece>& piece() const { return m_piece; }
    /// A hint applies until a lock or an undo. The hold that it asks for changes nothing.
    [[nodiscard]] bool appliesTo(const rules::Game& game) const {
        return game.piece() && game.well() == m_game.well() &&
               game.piecesLocked() == m_game.piecesLocked() &&
               (game.hasUsedHold() == m_game.hasUsedHold() ||
                (m_piece && m_piece->kind == game.piece()->kind));
    }

private:
    rules::Game m_game;
    bot::Search m_search;
    bool m_isReady = false;
    std::optional<rules::Piece> m_piece;
};

} // namespace coach
