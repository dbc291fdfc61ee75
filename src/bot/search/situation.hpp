#pragma once

#include "bot/moves/field.hpp"
#include "bot/moves/placements.hpp"
#include "bot/moves/steering.hpp"
#include "rules/game/game.hpp"

namespace bot {

/// What a player sees of a game, which is all that a bot may know.
struct Situation {
    rules::RuleSet rules = rules::modernRules;
    Field field{};
    /// The piece in play, and then the previews.
    std::vector<rules::PieceKind> queue{};
    std::optional<rules::PieceKind> hold{};
    bool holdUsed = false;
    rules::Streaks streaks{};
    int incoming = 0;
    /// This is 0 where lines are not the goal.
    int linesToGo = 0;
    /// Only rules that count in frames have one. Under any other, the search ignores gravity.
    std::optional<Descent> descent{};

    /// Whether this is the piece in play, or the one that a hold is known to give.
    [[nodiscard]] bool offers(rules::PieceKind kind) const;
    /// Returns the queue with any held piece in second place, which is how the solver takes it.
    [[nodiscard]] std::vector<rules::PieceKind> piecesInView() const;
    /// Lists where a new piece could go on some other field, under these rules and at this speed.
    [[nodiscard]] std::vector<Placement> placementsOn(const Field& other,
                                                      rules::PieceKind kind) const;
    /// Plays a placement, with a hold if its piece is not the first of the queue. Throws
    /// std::invalid_argument if the piece is not at hand, or does not rest.
    [[nodiscard]] Situation after(const Placement& placement) const;
};

/// All that decides where a new piece can go.
struct Mobility {
    const rules::RuleSet& rules;
    const Freedom& freedom;
    const std::optional<Descent>& descent;
};

/// Adds the placements of a piece that spawns on this field.
void addPlacementsInPlay(const Field& field, rules::PieceKind kind, const Mobility& mobility,
                         std::vector<Placement>& placements);

/// The game must have a piece in play.
inline Situation situationOf(const rules::Game& game,
                             rules::Time betweenKeys = humanTempo.betweenKeys) {
    Situation situation{.rules = game.rules(),
                        .field = Field(game.well()),
                        .queue = {game.piece().value().kind},
                        .hold = game.hold(),
                        .holdUsed = game.hasUsedHold(),
                        .streaks = game.streaks(),
                        .incoming = game.garbageQueue().rows(),
                        .linesToGo = std::max(game.goal().lines - game.lines(), 0)};
    std::ranges::copy(game.previews(), std::back_inserter(situation.queue));
    if (game.countsFrames()) {
        situation.descent = descentIn(game, betweenKeys);
    }
    return situation;
}

} // namespace bot
