#include "engine/core/simulation.hpp"
#include "support/catch.hpp"

using namespace engine;

TEST_CASE("steps fall due at the interval, also across the clock's wrap") {
    const Millis start = GENERATE(0U, forever - 24);
    Simulation simulation(10, start);
    CHECK(simulation.advanceTo(start + 9).steps == 0);
    CHECK(simulation.advanceTo(start + 35).steps == 3);
    CHECK(simulation.fraction() == Approx(0.5));
    CHECK(simulation.timeUntil(2) == 15);
    CHECK(simulation.advanceTo(start + 30).steps == 0);
    CHECK(simulation.advanceTo(start + 40).steps == 1);
}

TEST_CASE("moments are ordered across the wrap") {
    CHECK(isBefore(forever - 1, 3));
    CHECK_FALSE(isBefore(3, forever - 1));
    CHECK(elapsed(forever - 1, 3) == 5);
    CHECK(elapsed(3, forever - 1) == 0);
}

TEST_CASE("a new interval or slowdown keeps the fraction") {
    Simulation simulation(10, 0);
    simulation.advanceTo(5);
    simulation.setInterval(100);
    CHECK(simulation.timeUntil(1) == 50);
    simulation.setSlowdown(4);
    CHECK(simulation.fraction() == Approx(0.5));
    CHECK(simulation.advanceTo(5 + 200 + 400).steps == 2);
    CHECK_THROWS_AS(simulation.setInterval(0), std::invalid_argument);
}

TEST_CASE("paused time does not count") {
    Simulation simulation(10, 0);
    simulation.advanceTo(7);
    simulation.pause();
    CHECK(simulation.advanceTo(500).steps == 0);
    CHECK(simulation.timeUntil(1) == forever);
    simulation.resume(900);
    CHECK(simulation.advanceTo(903).steps == 1);
}

TEST_CASE("catching up is bounded, and a longer gap is reported") {
    Simulation simulation(10, 0, 100);
    CHECK_FALSE(simulation.advanceTo(100).stalled);
    const Simulation::Progress progress = simulation.advanceTo(GENERATE(201U, 3'000'000'000U));
    CHECK(progress.steps == 10);
    CHECK(progress.stalled);
}
