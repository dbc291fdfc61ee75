#pragma once

#include "coach/openers.hpp"
#include "notation/fumen.hpp"
#include "profile/profile.hpp"

/// The openers that a player has brought. Each is a file with a fumen code, whose first comment is
/// its name.
namespace learn {

inline constexpr std::size_t longestOpenerName = 24;

/// Reads a coloured page for each bag, or pages with a piece each. A T-spin that the pieces leave
/// ready belongs to the opener. Throws std::invalid_argument, with a sentence for the player.
coach::Opener openerOf(const notation::Fumen& fumen, const std::string& name);

/// Returns the name that the fumen suggests, which may be empty.
std::string openerNameIn(const notation::Fumen& fumen);

/// Stores the opener, and returns a sentence on how many bags can build it. Throws as openerOf
/// does.
std::string addOpener(notation::Fumen fumen, std::string_view name, profile::Profile& profile);

/// `tell` hears of each file that is left out.
std::vector<coach::Opener> ownOpenersIn(const profile::Home& home,
                                        const std::function<void(const std::string&)>& tell);

/// Throws FileError.
notation::Fumen readFumen(const engine::Path& file);

} // namespace learn
