#pragma once

#include "bot/search/search.hpp"
#include "learn/exercise/exercise.hpp"
#include "learn/puzzles/triple_slot.hpp"
#include "rules/game/piece_queue.hpp"

#include <vector>

namespace learn {

/// The bot playing a modern game without keys or a clock, so that puzzles have boards that were
/// really stacked.
class Stacker {
public:
    Stacker(std::uint64_t seed, const rules::Well& well);

    /// The stack must be low enough for the next piece to enter.
    rules::Clear play(const bot::Weights& weights, bot::Effort effort);

    /// Plays the best placement that clears and covers nothing, left of and below `corner`. Returns
    /// whether there was one.
    bool stackWithin(rules::Cell corner);

    /// Plays the placement that does most for the slot without spoiling it. Returns whether there
    /// was one.
    bool stackAround(const TripleSlot& slot);

    [[nodiscard]] const rules::Well& well() const { return m_wells.back(); }
    [[nodiscard]] int piecesPlayed() const { return static_cast<int>(m_played.size()); }

    /// Returns the position before the last `count` pieces, with those in the order of their play.
    [[nodiscard]] Exercise lastPieces(int count) const;

    /// Returns the position as it stands, with so many of the pieces to come.
    [[nodiscard]] Exercise nextPieces(int count) const;

private:
    [[nodiscard]] std::vector<bot::Search::Choice> choices(const bot::Weights& weights,
                                                           bot::Effort effort) const;
    rules::Clear place(const bot::Placement& placement);

    rules::GameSpec m_spec;
    rules::PieceQueue m_bags;
    bot::Situation m_situation;

    /// There is a well for the start, and one after each piece.
    std::vector<rules::Well> m_wells;
    std::vector<rules::PieceKind> m_played;
};

/// Deals so many pieces from the bags of a modern game with this seed.
std::vector<rules::PieceKind> bagsOf(std::uint64_t seed, std::size_t pieces);

} // namespace learn
