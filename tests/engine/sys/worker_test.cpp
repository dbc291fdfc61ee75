#include "engine/sys/worker.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

using engine::Worker;

TEST_CASE("a worker wakes for a post, and its job has ended once it is destroyed") {
    bool hasEnded = false;
    {
        Worker<int> worker([&hasEnded](Worker<int>::Channel& channel) {
            while (channel.awaitPost()) {
                channel.access([](int& number) { number *= 2; });
            }
            hasEnded = true;
        });
        worker.post([](int& number) { number = 21; });
        CHECK(testing::eventually(
            [&worker] { return worker.access([](int number) { return number; }) == 42; }));
    }
    CHECK(hasEnded);
}

TEST_CASE("a worker that is stuck is left behind, and can still finish", "[slow]") {
    std::promise<void> release;
    const auto result = std::make_shared<std::promise<int>>();
    {
        Worker<int> worker(
            [released = release.get_future().share(), result](Worker<int>::Channel& channel) {
                released.wait();
                result->set_value(channel.access([](int number) { return number; }));
            });
        worker.post([](int& number) { number = 7; });
    }
    release.set_value();
    CHECK(result->get_future().get() == 7);
}
