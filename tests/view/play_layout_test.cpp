#include "support/catch.hpp"
#include "view/panels/play_layout.hpp"

using engine::Rect;
using engine::Vec2;

TEST_CASE("in any window, cells are whole pixels, the well is large and nothing is cropped") {
    const Vec2 window = GENERATE(Vec2(640, 480), Vec2(960, 720), Vec2(960, 1080), Vec2(1080, 1920),
                                 Vec2(3440, 1440), Vec2(3840, 2160));
    const view::PlayLayout layout(window, GENERATE(rules::classicRules, rules::modernRules));
    const float cell = layout.view.scale * layout.cell;
    CHECK(cell == Approx(std::round(cell)));
    CHECK(layout.view.toWholePixels(layout.rectOf({8, 19})).size() == Vec2(std::round(cell)));
    CHECK(static_cast<float>(layout.rowsDrawn) * cell >
          window.y * (window.x > window.y ? 0.8F : 0.6F));

    const Rect whole{0, 0, window.x, window.y};
    for (const Rect& part : {layout.well, layout.hold.value_or(layout.score), layout.skills,
                             layout.next, layout.progress, layout.callouts}) {
        CHECK(whole.contains(layout.view.toPixels(part.at(0, 0))));
        CHECK(whole.contains(layout.view.toPixels(part.at(1, 1))));
    }
}
