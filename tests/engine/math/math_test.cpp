#include "engine/math/easing.hpp"
#include "engine/math/rect.hpp"
#include "support/catch.hpp"

using namespace engine;

TEST_CASE("neighbouring boxes share no point") {
    const Rect box{10, 20, 30, 40};
    CHECK(box.contains({10, 20}));
    CHECK_FALSE(box.contains({40, 30}));
    CHECK(box.moved({30, 0}).contains({40, 30}));
}

TEST_CASE("a box grows around its centre") {
    CHECK(Rect{10, 20, 30, 40}.grown(5) == Rect::around({25, 40}, {40, 50}));
}

TEST_CASE("progress is clamped, and may run backward") {
    CHECK(progress(15, 10, 30) == 0.25F);
    CHECK(progress(15, 30, 10) == 0.75F);
    CHECK(progress(99, 10, 30) == 1);
    CHECK(easeOut(0.5F) == 0.875F);
}
