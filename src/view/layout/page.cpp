#include "view/layout/page.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace view {

Page::Page(engine::Vec2 window) {
    const float wide = engine::View::fitting({960, 720}, window).scale;
    const float tall = engine::View::fitting({640, 1060}, window).scale;
    isTall = tall > wide;
    view.scale = std::max(wide, tall);
    area = engine::Rect::between({0, 0}, window / view.scale);
}

engine::Rect Page::content(float hintsHeight) const {
    // Beyond this size, the eye would have too far to go between one card and the next.
    constexpr engine::Vec2 largest{1520, 1240};
    const float side = isTall ? 24 : std::max(area.width * 0.05F - 16, 32.0F);
    const engine::Rect inside =
        engine::Rect::between({side, 28}, area.size() - engine::Vec2(side, hintsHeight + 10));
    return engine::Rect::around(inside.centre(), glm::min(inside.size(), largest));
}

} // namespace view
