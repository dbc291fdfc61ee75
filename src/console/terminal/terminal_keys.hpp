#pragma once

#include "profile/settings/settings.hpp"
#include "rules/game/timeline.hpp"

#include <string>

/// The player's bindings, as far as a terminal can follow them. It cannot report Shift, Ctrl or
/// Alt by themselves, so a command that has only such keys falls back on its default ones.
namespace console {

std::optional<profile::Command> commandInTerminal(const profile::Settings& settings,
                                                  engine::Key key);
/// Names the command's first key. The name is empty if the command has none.
std::string capInTerminal(const profile::Settings& settings, profile::Command command);
/// Lists on one line the keys that do something in this game.
std::string hintsInTerminal(const profile::Settings& settings, const rules::Timeline& timeline);

} // namespace console
