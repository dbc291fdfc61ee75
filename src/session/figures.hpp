#pragma once

#include "profile/settings/settings.hpp"
#include "replay/header.hpp"
#include "rules/match/match.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

/// A game's numbers in words, the same in the window and in the terminal.
namespace session {

class Session;

/// A label and its value.
using Figure = std::pair<std::string, std::string>;
using Figures = std::vector<Figure>;

/// Returns a title such as "Sprint" or "Sprint practice".
std::string titleOf(const rules::GameSpec& spec, replay::Kind kind);

/// The game's goal must be a time.
Figure timeLeftOf(const rules::Game& game);
/// Returns what matters in the game's mode, the most important first.
Figures goalFigures(const rules::Game& game);
/// Returns what players of Retro, Master or a four-wide combo keep an eye on. Other games have
/// nothing here.
Figures ownFiguresOf(const rules::Timeline& timeline);
/// Returns how long each finished section took, under rules that have them.
Figures sectionTimesOf(const rules::Tally& tally, const rules::RuleSet& rules);
/// Returns time, pace, keys and finesse, without those that the player has hidden.
Figures skillFigures(const rules::Timeline& timeline, const profile::Settings& settings);
/// Says where the clock of a game stands that is frozen or slowed down.
Figures debugFigures(const Session& session);

/// Sums up one side of a match.
Figures matchFigures(const rules::MatchTotals& totals);
/// Returns the numbers behind those figures of a match, in the same order.
std::array<double, 4> matchAmounts(const rules::MatchTotals& totals);
/// Kinds of clear that never happened are left out.
Figures clearsByKind(const rules::Tally& tally);
/// The pace counts all the time played, so it sinks while the player waits.
std::string paceText(const rules::Timeline& timeline);
std::string keysText(const rules::Timeline& timeline);
/// Returns the percentage of key presses that were no finesse faults.
double finesseOf(const rules::Tally& tally);

} // namespace session
