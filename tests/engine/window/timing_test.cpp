#include "engine/window/event_queue.hpp"
#include "engine/window/server_clock.hpp"
#include "support/catch.hpp"

using namespace engine;

TEST_CASE("events keep their stamps, in order and within their round") {
    const Millis start = GENERATE(1000U, forever - 20);
    EventQueue queue(start);
    queue.add(KeyDown{Key::A}, start - 5);
    queue.add(FocusChanged{true});
    queue.add(KeyUp{Key::A}, start + 50);
    queue.add(KeyDown{Key::B}, start + 40);
    queue.add(KeyUp{Key::B}, start + 900);
    std::vector<Millis> times;
    for (const Event& event : queue.take(start + 300)) {
        times.push_back(event.time - start);
    }
    CHECK(times == std::vector<Millis>{0, 50, 50, 50, 300});
}

TEST_CASE("a key from after the round began moves the round's time on") {
    EventQueue queue(0);
    queue.add(KeyDown{Key::A}, 1500);
    queue.add(FocusChanged{true});
    CHECK(queue.latestOf(20) == 1500);
    CHECK(queue.latestOf(2000) == 2000);
}

TEST_CASE("of a run of sizes, only the last is delivered") {
    EventQueue queue(0);
    queue.add(Resized{1, 1});
    queue.add(Resized{2, 2});
    const std::vector<Event> events = queue.take(1);
    REQUIRE(events.size() == 1);
    CHECK(events[0].as<Resized>()->width == 2);
}

TEST_CASE("the quickest arrival decides the server's clock") {
    ServerClock clock;
    clock.observe(100, 5030);
    clock.observe(200, 5101);
    clock.observe(300, 5600);
    CHECK(clock.ageOf(300, 5600) == 399);
}
