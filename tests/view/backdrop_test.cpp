#include "support/catch.hpp"
#include "view/scene/backdrop.hpp"

using namespace view;
using engine::Canvas;
using engine::Millis;

namespace {

Canvas pictureOf(const Backdrop& backdrop) {
    Canvas canvas({320, 240});
    backdrop.draw(canvas);
    return canvas;
}

Canvas pictureAfter(Millis span, Backdrop& backdrop, const Look& look, const Mood& mood,
                    Millis& now) {
    for (const Millis end = now + span; now < end; now += 50) {
        backdrop.update(look, mood, now);
    }
    return pictureOf(backdrop);
}

} // namespace

TEST_CASE("at low quality, with reduced motion or with high contrast, no scene ever changes") {
    const Look look = GENERATE(Look{}, Look{.reducedMotion = true, .rich = true},
                               Look{.highContrast = true, .rich = true});
    for (const Scene& scene : allScenes()) {
        Backdrop backdrop;
        Millis now = 0;
        const Mood stormy{.scene = &scene, .life = 1, .energy = 1, .danger = 1};
        const Canvas first = pictureAfter(50, backdrop, look, {&scene}, now);
        CHECK(pictureAfter(2000, backdrop, look, stormy, now).quads() == first.quads());
        CHECK(backdrop.update(look, stormy, now) == engine::forever);
        CHECK((first.quads().size() == 1) == !look.highContrast);
    }
}

TEST_CASE("a living scene drifts, and its light answers to clears and to danger") {
    const Look rich{.rich = true};
    const Mood mood = GENERATE(Mood{.life = 1}, Mood{.energy = 1}, Mood{.danger = 1});
    Backdrop backdrop;
    Millis now = 0;
    const Canvas calm = pictureAfter(50, backdrop, rich, {}, now);
    REQUIRE(pictureAfter(500, backdrop, rich, {}, now).quads() == calm.quads());
    CHECK(pictureAfter(500, backdrop, rich, mood, now).quads() != calm.quads());
}

TEST_CASE("at high quality the last scene fades away over the next") {
    const Look rich{.rich = true};
    Backdrop backdrop;
    Millis now = 0;
    pictureAfter(50, backdrop, rich, {}, now);
    const Canvas midway = pictureAfter(500, backdrop, rich, {&allScenes()[1]}, now);
    REQUIRE(midway.quads().back().layer);
    CHECK(midway.quads().back().colours[0].alpha == Approx(0.5));
    CHECK_FALSE(pictureAfter(500, backdrop, rich, {}, now).quads().back().layer);
}

TEST_CASE("however fast scenes are asked for, a second has at most three changes") {
    Backdrop backdrop;
    int changes = 0;
    for (Millis now = 0; now < 1000; now += 20) {
        pictureOf(backdrop);
        const Scene* const before = &backdrop.scene();
        backdrop.update({}, {&allScenes()[(changes + 1) % 9]}, now);
        changes += &backdrop.scene() != before ? 1 : 0;
    }
    CHECK(changes == 3);
}
