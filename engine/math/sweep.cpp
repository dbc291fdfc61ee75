#include "engine/math/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace engine {

std::optional<Contact> sweep(const Rect& box, Vec2 move, const Rect& obstacle) {
    // Rounding can leave a box this far inside what it last hit.
    constexpr float skin = 0.01F;
    const Vec2 nearSide = obstacle.at(0, 0) - box.at(1, 1);
    const Vec2 farSide = obstacle.at(1, 1) - box.at(0, 0);

    float entry = -std::numeric_limits<float>::infinity();
    float exit = std::numeric_limits<float>::infinity();
    int entryAxis = 0;
    for (const int axis : {0, 1}) {
        if (move[axis] == 0) {
            exit = nearSide[axis] < 0 && farSide[axis] > 0 ? exit : 0;
            continue;
        }
        const float first = nearSide[axis] / move[axis];
        const float second = farSide[axis] / move[axis];
        if (std::min(first, second) > entry) {
            entry = std::min(first, second);
            entryAxis = axis;
        }
        exit = std::min(exit, std::max(first, second));
    }
    if (move == Vec2(0) || entry > exit || exit <= 0 || entry > 1 ||
        entry * std::abs(move[entryAxis]) < -skin) {
        return std::nullopt;
    }
    Vec2 normal(0);
    normal[entryAxis] = move[entryAxis] > 0 ? -1 : 1;
    return Contact{std::max(entry, 0.0F), normal};
}

} // namespace engine
