#pragma once

#include "engine/math/rect.hpp"

#include <optional>

namespace engine {

struct Contact {
    /// How much of the move is made before it, from 0 to 1.
    float share;
    /// The normal points out of the side that is hit.
    Vec2 normal;
};

/// Where a box that makes `move` in a straight line first touches `obstacle`, however long the
/// move. A box of no size is a ray. One that is moving away, or is deep inside already, hits
/// nothing.
std::optional<Contact> sweep(const Rect& box, Vec2 move, const Rect& obstacle);

} // namespace engine
