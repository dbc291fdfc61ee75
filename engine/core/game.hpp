#pragma once

#include "engine/core/event.hpp"
#include "engine/core/time.hpp"

namespace engine {

/// What the window's loop runs, all on one thread. Each round is: the events so far, in order,
/// then update, then draw, then sleep.
class Game {
public:
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    virtual void handle(const Event& event) = 0;
    /// Returns how long the loop may sleep if no event comes: `nextFrame`, a span or `forever`.
    virtual Millis update(Millis now) = 0;
    /// Returns false if it drew nothing because the last picture is still right. It must draw
    /// when `pictureLost` is set.
    virtual bool draw(bool pictureLost) = 0;
    /// The last call, however the window goes: the place to store things. It must not draw.
    virtual void close() {}
};

} // namespace engine
