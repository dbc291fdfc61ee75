#include "breakout/court.hpp"
#include "rules/random.hpp"
#include "support/catch.hpp"

#include <glm/glm.hpp>

#include <utility>

using namespace breakout;

namespace {

/// By small steps, not by the sweep that is under test.
bool passesThrough(Vec2 from, Vec2 to, const Rect& obstacle) {
    const Rect deep = obstacle.grown(ballWidth / 2 - 0.03F);
    const int samples = 1 + static_cast<int>(std::min(glm::distance(from, to), 1000.0F) * 5);
    for (int sample = 0; sample <= samples; ++sample) {
        if (deep.contains(
                glm::mix(from, to, static_cast<float>(sample) / static_cast<float>(samples)))) {
            return true;
        }
    }
    return false;
}

bool isWayFree(Vec2 from, Vec2 to, const std::vector<Brick>& bricks, const Rect& paddle) {
    const auto blocks = [&](const Rect& box) { return passesThrough(from, to, box); };
    return std::ranges::none_of(bricks, blocks, &Brick::box) &&
           std::ranges::none_of(walls, blocks) && !blocks(paddle);
}

} // namespace

TEST_CASE("at any speed the ball passes through no brick, wall or paddle") {
    rules::Random random(8);
    int bounces = 0;
    for (int round = 0; round < 90; ++round) {
        Court court(round % levelCount);
        const float speed = std::pow(10.0F, 1 + static_cast<float>(random.below(300)) / 100);
        const float angle = static_cast<float>(random.below(6283)) / 1000;
        court.launch({{1 + random.below(16), 12 + random.below(8)},
                      Vec2(std::cos(angle), std::sin(angle)) * speed});
        for (int step = 0; step < 60 && !court.isServing() && !court.bricks().empty(); ++step) {
            std::vector<Brick> bricks = court.bricks();
            Vec2 from = court.ball().position;
            std::vector<Happening> way =
                court.step({.shift = static_cast<float>(random.below(9) - 4)});
            bounces += static_cast<int>(way.size());
            if (!court.isServing()) {
                way.push_back({Happening::Kind::Wall, court.ball().position});
            }
            for (const Happening& happening : way) {
                CAPTURE(round, step, speed);
                REQUIRE(isWayFree(std::exchange(from, happening.position), happening.position,
                                  bricks, court.paddle()));
                std::erase_if(bricks, [&](const Brick& brick) {
                    return happening.kind == Happening::Kind::Break &&
                           brick.box == happening.brick.box;
                });
            }
        }
    }
    CHECK(bounces > 300);
}

TEST_CASE("the paddle gathers speed, follows the mouse, and stops at the wall") {
    Court court;
    const auto travel = [&court](Controls controls, int steps) {
        const float before = court.paddle().left;
        for (; steps > 0; --steps) {
            court.step(std::exchange(controls, {.push = controls.push}));
        }
        return court.paddle().left - before;
    };
    CHECK(travel({.shift = -3}, 100) == Approx(-3).margin(0.05));
    const float first = travel({.push = 1}, 5);
    CHECK(travel({.push = 1}, 5) > 2 * first);
    travel({.push = 1}, 300);
    CHECK(court.paddle().right() == Approx(courtSize.x));
}

TEST_CASE("a miss costs a life, and the third ends the game") {
    Court court;
    for (const int lives : {2, 1, 0, 0}) {
        court.launch({{1, 21.9F}, {0, 50}});
        court.step({});
        CHECK(court.lives() == lives);
    }
}

TEST_CASE("a player who follows the ball clears each level, with a climax at the last brick") {
    Court court(GENERATE(range(0, levelCount)));
    rules::Random aim(1);
    bool wasAtClimax = false;
    float offset = 0;
    for (int step = 0; step < 60'000 && !court.bricks().empty(); ++step) {
        if (step % 200 == 0) {
            offset = static_cast<float>(aim.below(21) - 10) / 10;
        }
        wasAtClimax = court.isAtClimax();
        REQUIRE((!wasAtClimax || court.bricks().size() == 1));
        const float away = court.ball().position.x + court.ball().velocity.x * 0.05F + offset -
                           court.paddle().centre().x;
        court.step({.push = std::clamp(away, -1.0F, 1.0F), .serve = true});
    }
    CHECK(court.bricks().empty());
    CHECK(wasAtClimax);
}
