#pragma once

#include "replay/entry.hpp"

namespace replay {

/// How far one seat's clock may get ahead of its opponents', or of an attack that it is owed.
inline constexpr rules::Time longestLead = 15'000;

/// Applies an entry that came over a link or from a file to a match with opponents. The seat's game
/// must stand where its last entry left it.
///
/// It trusts nothing. For an entry that no honest player could have made, it throws Error and
/// changes nothing, so that the entries before it still give the match as it stands.
void applyChecked(rules::Match& match, const Entry& entry, rules::Events& events);

} // namespace replay
