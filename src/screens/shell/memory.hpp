#pragma once

#include "net/address.hpp"
#include "profile/profile.hpp"

#include <cstddef>
#include <string>

namespace screens {

/// What the player has entered on the network screen.
struct NetworkForm {
    std::string name;
    net::Address listening;
    std::string typedAddress;
    /// This says why the last attempt failed.
    std::string trouble{};
};

/// What screens remember between visits, so that the player finds things as they were left. It
/// lasts until the program ends. What one screen has to tell the next travels in a Route instead.
struct Memory {
    /// This is the mode that was last chosen or played.
    const rules::Mode* mode;
    NetworkForm network;
    /// When the music rotates, each game moves one track on from this one.
    std::size_t firstTrack = 0;
    /// This is the id of a widget, or empty for the menu's first entry.
    std::string menuFocus{};
    int historyFocus = 0;
    profile::Ranking scoresShown{};
    int optionsTab = 0;
    /// Each screen takes the living backdrop over from here, so that it does not jump.
    float backdropDrift = 0;
};

} // namespace screens
