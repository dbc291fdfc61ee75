#pragma once

#include "bot/search/search.hpp"

namespace bot {

/// Decides where pieces go. A Pilot presses the keys.
class Mind {
public:
    Mind() = default;
    Mind(const Mind&) = delete;
    Mind& operator=(const Mind&) = delete;
    virtual ~Mind() = default;

    /// At the start of each piece.
    virtual void lookAt(const rules::Game& game) = 0;
    /// Its choices, best first; empty if it is still thinking at the deadline.
    virtual std::optional<std::vector<Placement>> think(Deadline deadline) = 0;
};

} // namespace bot
