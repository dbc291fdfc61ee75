#pragma once

#include "profile/settings/settings.hpp"
#include "replay/header.hpp"
#include "rules/match/match.hpp"

#include <string>
#include <utility>
#include <vector>

/// A game's numbers in words, the same in the window and in the terminal.
namespace session {

/// A label and its value.
using Figure = std::pair<std::string, std::string>;
using Figures = std::vector<Figure>;

/// "Sprint", or "Sprint practice".
std::string titleOf(const rules::Mode* mode, replay::Kind kind);

/// What matters in the game's mode, the most important first.
Figures goalFigures(const rules::Game& game);
/// Time, pace, keys and finesse, without those that the player has hidden.
Figures skillFigures(const rules::Timeline& timeline, const profile::Settings& settings);
/// For the end of a game.
Figures totals(const rules::Timeline& timeline);
Figures matchFigures(const rules::MatchTotals& totals);
/// Only the kinds that happened.
Figures clearsByKind(const rules::Tally& tally);
/// Pieces a second, in each of at most `slices` equal parts of the game.
std::vector<float> paceOf(const rules::Timeline& timeline, int slices);

} // namespace session
