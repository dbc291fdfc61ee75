#pragma once

#include "engine/core/event.hpp"
#include "engine/core/time.hpp"

#include <vector>

namespace engine {

/// A box of pixels, from the window's top left. The right and the bottom are outside it.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Area&) const = default;
};

/// What has become of the last picture.
enum class LastPicture : std::uint8_t {
    Lost,
    /// It is still on screen, but a new one must be drawn whole.
    Shown,
    /// It can be drawn over.
    Kept,
};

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
    /// Returns where it drew, which is nowhere if the last picture is still right.
    virtual std::vector<Area> draw(LastPicture last) = 0;

    /// The last call, however the window goes: the place to store things. It must not draw.
    virtual void close() {}
};

} // namespace engine
