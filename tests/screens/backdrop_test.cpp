#include "screens/app_driver.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>

using engine::Key;

namespace {

/// A game with the rich look, in which the backdrop drifts while the game runs.
struct LivingBackdrop : testing::AppDriver {
    LivingBackdrop() { window.software = false; }

    void startClassic() {
        click("Classic");
        click("Play");
        wait(5000);
    }

    /// Moves the clock with no update on the way, as when the window sleeps until the next key.
    void sleep(engine::Millis span) { now += span; }

    /// The living part follows the tiles of the background, and its first value is the drift.
    [[nodiscard]] float drift() const {
        const engine::Canvas canvas = picture();
        const engine::Shader* const tiles = canvas.quads().front().shader;
        const auto backdrop =
            std::ranges::find_if(canvas.quads(), [tiles](const engine::Canvas::Quad& quad) {
                return quad.shader != tiles;
            });
        REQUIRE(backdrop != canvas.quads().end());
        return backdrop->shape.halfSize.x;
    }
};

} // namespace

TEST_CASE_METHOD(LivingBackdrop, "the backdrop stands still in a pause, and goes on from there") {
    SECTION("in a game") {
        startClassic();
    }
    SECTION("in a match") {
        click("Versus");
        click("Two players here");
        wait(5000);
    }
    const float before = drift();
    REQUIRE(before > 4);

    tap({Key::Escape});
    CHECK(drift() == before);
    wait(3000);
    CHECK(drift() == before);
    sleep(3000);
    tap({Key::Escape});
    CHECK(drift() == before);
    wait(500);
    CHECK(std::abs(drift() - before - 0.5F) < 0.01F);
}

TEST_CASE_METHOD(LivingBackdrop, "the backdrop keeps its place through a visit to the options") {
    startClassic();
    const float before = drift();
    REQUIRE(before > 4);

    tap({Key::Escape});
    click("Options");
    CHECK(drift() == before);
    wait(3000);
    tap({Key::Escape});
    REQUIRE(screen() == "pause");
    CHECK(drift() == before);
    tap({Key::Escape});
    REQUIRE(screen() == "play");
    CHECK(drift() == before);
}

TEST_CASE_METHOD(LivingBackdrop, "the backdrop does not jump when a stall pauses the game") {
    startClassic();
    const float before = drift();
    sleep(60'000);
    app.update(now);
    REQUIRE(screen() == "pause");
    CHECK(drift() == before);
}
