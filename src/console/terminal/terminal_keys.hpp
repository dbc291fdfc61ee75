#pragma once

#include "console/terminal/terminal.hpp"
#include "profile/settings/settings.hpp"
#include "rules/game/timeline.hpp"

#include <string>

/// The player's bindings, as far as a terminal can follow them. Most cannot report Shift, Ctrl or
/// Alt by themselves, so a command that has only such keys falls back on its default ones.
namespace console {

std::optional<profile::Command> commandInTerminal(const profile::Settings& settings,
                                                  Keystroke stroke);
/// Names the command's first key. The name is empty if the command has none.
std::string capInTerminal(const profile::Settings& settings, profile::Command command);
// Each of these lists on one line the keys that do something: to the piece, and to the game.

std::string pieceKeysInTerminal(const profile::Settings& settings, const rules::RuleSet& rules);
std::string gameKeysInTerminal(const profile::Settings& settings, const rules::Timeline& timeline);

} // namespace console
