#include "rules/random.hpp"
#include "rules/rule_set/presets.hpp"
#include "support/catch.hpp"
#include "view/panels/play_layout.hpp"

using engine::Rect;
using engine::Vec2;

TEST_CASE("in any window, cells are whole pixels, the well is large and nothing is cropped") {
    const Vec2 window = GENERATE(Vec2(640, 480), Vec2(960, 720), Vec2(960, 1080), Vec2(1080, 1920),
                                 Vec2(3440, 1440), Vec2(3840, 2160));
    const view::Page page(window);
    const view::PlayLayout layout({GENERATE(rules::modes::classic, rules::modes::sprint)}, page,
                                  page.area);
    const view::BoardLayout& board = layout.board;
    const float cell = board.view.scale * board.cell;
    CHECK(cell == Approx(std::round(cell)));
    CHECK(board.view.toWholePixels(board.rectOf({8, 19})).size() == Vec2(std::round(cell)));
    CHECK(rules::visibleRows * cell > window.y * (window.x > window.y ? 0.86F : 0.6F));

    // A panel may end at the very edge.
    const Rect whole = Rect{0, 0, window.x, window.y}.grown(0.5F);
    for (const Rect& part : {layout.well, layout.hold.value_or(layout.title), layout.skills,
                             layout.next, layout.goals, layout.callouts}) {
        CHECK(whole.contains(layout.page.toPixels(part.at(0, 0))));
        CHECK(whole.contains(layout.page.toPixels(part.at(1, 1))));
    }
}

TEST_CASE("a board by itself fits any rectangle, and fills it one way or the other") {
    rules::Random random(1);
    const auto between = [&random](int low, int high) {
        return static_cast<float>(low + random.below(high - low));
    };
    for (int round = 0; round < 200; ++round) {
        rules::RuleSet rules = round % 2 == 0 ? rules::classicRules : rules::modernRules;
        rules.width = 4 + random.below(7);
        const Rect area{between(0, 900), between(0, 900), between(40, 2000), between(60, 2000)};
        const auto layout = view::BoardLayout::fitting(rules, area);
        const Vec2 topLeft =
            layout.view.toPixels(layout.rectOf({0, layout.rowsDrawn - 1}).at(0, 0));
        const Vec2 bottomRight = layout.view.toPixels(layout.well.at(1, 1));
        CAPTURE(round);
        REQUIRE(area.contains(topLeft));
        REQUIRE(area.contains(bottomRight));

        // The margin is less than a cell on each side, and a larger cell would not have fitted.
        const float larger = layout.view.scale * layout.cell + 1;
        const Vec2 needed = Vec2(rules.width + 2, layout.rowsDrawn + 2) * larger;
        REQUIRE((needed.x > area.width || needed.y > area.height));
    }
}
