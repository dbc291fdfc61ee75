#pragma once

#include "screens/shell/services.hpp"
#include "view/panels/poster.hpp"

namespace screens {

/// Returns the card of a solo mode, with the player's best in it.
view::Poster posterOf(const Services& services, const rules::Mode* mode);
/// Returns the top five that a game of this mode would count in, as the settings stand.
profile::Ranking rankingFor(const Services& services, const rules::Mode* mode);

} // namespace screens
