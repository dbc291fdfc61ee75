#pragma once

#include "bot/search/search.hpp"
#include "bot/solver/perfect_clear.hpp"

namespace coach {

/// Whether the game pays for spins, back-to-back and perfect clears, so that missing one is a
/// fault.
bool paysForAttack(const rules::Game& game);

/// Finds what to do with a piece, from what the player can see. Hints and reviews both ask here.
/// A perfect clear of a few pieces comes first, and otherwise the bot's search ranks the choices.
class Adviser {
public:
    /// A person cannot be expected to see a longer perfect clear during a game.
    static constexpr int piecesOfPerfectClear = 4;

    /// The game must have a piece in play, and be one that the bot can judge.
    explicit Adviser(const rules::Game& game);

    /// Returns whether it has finished.
    bool work(bot::Deadline deadline = bot::noDeadline);

    /// The line is empty if there is no perfect clear. If there is one, the search was not made.
    [[nodiscard]] std::span<const bot::Placement> perfectClear() const;
    [[nodiscard]] const bot::Search& search() const { return m_search; }

private:
    std::optional<bot::PerfectClearSearch> m_solver;
    bot::Search m_search;
};

} // namespace coach
