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

    /// Starts to think about the piece that has just come into play.
    virtual void lookAt(const rules::Game& game) = 0;
    /// Returns the choices, best first, or nothing if the mind is still thinking at the deadline.
    virtual std::optional<std::vector<Placement>> think(Deadline deadline) = 0;
};

} // namespace bot
