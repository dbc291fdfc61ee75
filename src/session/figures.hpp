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
/// Keys a piece and finesse matter in a race. In other games they are shown only on request.
bool showsKeys(const rules::Game& game, const profile::Settings& settings);
/// Returns time, pace, keys and finesse, without those that the player has hidden.
Figures skillFigures(const rules::Timeline& timeline, const profile::Settings& settings);
/// Says where the clock of a game stands that is frozen or slowed down.
Figures debugFigures(const Session& session);

/// One number of one side of a match.
struct MatchFigure {
    std::string label;
    double amount;
    int decimals;

    [[nodiscard]] std::string text() const;
};

/// Sums up one side of a match. Under League rules, these are the figures that its players know.
std::vector<MatchFigure> matchFigures(const rules::MatchTotals& totals,
                                      const rules::RuleSet& rules);
/// Returns the rows of attack and of garbage cleared in a hundred seconds.
double vsScoreOf(int attack, int garbageCleared, rules::Time time);
/// Returns where an imported game was played, and nothing for any other.
std::string sourceOf(const replay::Header& header);
/// Kinds of clear that never happened are left out.
Figures clearsByKind(const rules::Tally& tally);
/// The pace counts all the time played, so it sinks while the player waits.
std::string paceText(const rules::Timeline& timeline);
std::string keysText(const rules::Timeline& timeline);
/// Returns the percentage of key presses that were no finesse faults.
double finesseOf(const rules::Tally& tally);

} // namespace session
