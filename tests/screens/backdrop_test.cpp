#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>

using engine::Key;

namespace {

/// A game with the rich look, in which the backdrop drifts while the game runs.
struct LivingBackdrop : testing::AppDriver {
    LivingBackdrop() { window.software = false; }

    void startClassic() {
        tap({Key::Enter, Key::Enter});
        wait(5000);
    }

    /// Moves the clock with no update on the way, as when the window sleeps until the next key.
    void sleep(engine::Millis span) { now += span; }

    [[nodiscard]] float drift() const { return app.backdrop().drift(); }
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
