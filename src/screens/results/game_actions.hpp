#pragma once

#include "replay/replay.hpp"
#include "screens/shell/screen.hpp"

#include <functional>
#include <string>

namespace screens {

/// A game or a match that has been played.
struct PlayedGame {
    replay::SharedReplay replay;
    /// Returns its file as that is now, since a name may be put on it at any time.
    std::function<std::string()> bytes;
    /// Returns the piece at which the analysis board opens, counted from 0.
    std::function<int()> piece = [] { return 0; };
};

/// Returns what there is to do with it, alike on its results and in Records. `back` leads there.
Actions actionsOn(Services& services, const PlayedGame& game, const Route& back);

} // namespace screens
