#include "engine/math/rect.hpp"

namespace engine {

Rect Rect::around(Vec2 centre, Vec2 size) {
    return between(centre - size / 2.0F, centre + size / 2.0F);
}

Rect Rect::between(Vec2 topLeft, Vec2 bottomRight) {
    return {topLeft.x, topLeft.y, bottomRight.x - topLeft.x, bottomRight.y - topLeft.y};
}

Vec2 Rect::at(float across, float down) const {
    return {left + width * across, top + height * down};
}

bool Rect::contains(Vec2 point) const {
    return point.x >= left && point.x < right() && point.y >= top && point.y < bottom();
}

Rect Rect::moved(Vec2 offset) const {
    return {left + offset.x, top + offset.y, width, height};
}

Rect Rect::grown(float margin) const {
    return {left - margin, top - margin, width + 2 * margin, height + 2 * margin};
}

} // namespace engine
