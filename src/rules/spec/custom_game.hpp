#pragma once

#include "rules/spec/game_spec.hpp"

#include <string>

/// Games whose rules a player has chosen.
namespace rules {

/// Returns a game without a goal under this rule set, from its first level.
GameSpec customGameOf(const RuleSet& rules);

/// Returns the mode that a custom game is stored under. A game is a race if it has a goal that can
/// be reached sooner or later, at one speed. It is survival if garbage rises
/// and there is no goal. Any other goes by its score.
const Mode* customModeOf(const GameSpec& spec);

/// Returns the game as a match plays it: without its goal, since topping out decides a round.
GameSpec contestedFormOf(GameSpec spec);

/// Changes the rule set, and keeps whatever the spec had changed in its old one.
GameSpec withRuleSet(const GameSpec& spec, const RuleSet& rules);

/// The same for a custom game, whose levels rise or not as the new rule set has it, unless they had
/// been changed.
GameSpec rebased(const GameSpec& spec, const RuleSet& rules);

/// Why a player's own game could not be played to an end, as the end of a sentence. It is empty if
/// it could. This includes all of conflictIn.
std::string_view conflictInCustom(const GameSpec& spec);

/// Lists the rule set and every rule that differs from it, in a form that never changes. Two games
/// with the same text are the same game.
std::string signatureOf(const GameSpec& spec);

} // namespace rules
