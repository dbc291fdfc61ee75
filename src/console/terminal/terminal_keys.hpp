#pragma once

#include "profile/settings/settings.hpp"
#include "session/keymap.hpp"

#include <span>
#include <string>
#include <vector>

namespace console {

/// Most terminals cannot report keys such as Shift by themselves. So this puts each command's other
/// keys first, and gives a command that has only such keys its default ones too, where those are
/// free.
profile::Settings withTerminalKeys(const profile::Settings& settings);

/// Names the command's first key. The name is empty if the command has none.
std::string capInTerminal(const profile::Settings& settings, profile::Command command);

/// Lays the hints out in lines of this width. There are at least two, which may be empty.
std::vector<std::string> linesOf(std::span<const session::KeyHint> hints, int width);

/// Gives a running game the player's handling, before a key is passed to it. For a key whose
/// release will never be reported, a soft drop is one row and takes no time.
void fitHandling(session::Session& session, const profile::Settings& settings, bool isTap);

} // namespace console
