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

/// Returns a title such as "Sprint" or "Sprint practice".
std::string titleOf(const rules::Mode* mode, replay::Kind kind);

/// Returns what matters in the game's mode, the most important first.
Figures goalFigures(const rules::Game& game);
/// Returns time, pace, keys and finesse, without those that the player has hidden.
Figures skillFigures(const rules::Timeline& timeline, const profile::Settings& settings);
/// These two sum up a game and a match that have ended.
Figures totals(const rules::Timeline& timeline);
Figures matchFigures(const rules::MatchTotals& totals);
/// Kinds of clear that never happened are left out.
Figures clearsByKind(const rules::Tally& tally);
/// Returns the pieces a second in each of at most `slices` equal parts of the game.
std::vector<float> paceOf(const rules::Timeline& timeline, int slices);

} // namespace session
