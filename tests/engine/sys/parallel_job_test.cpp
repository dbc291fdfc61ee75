#include "engine/sys/parallel_job.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace {
constexpr auto never = std::chrono::steady_clock::time_point::max();
} // namespace

TEST_CASE("a parallel job runs each task once") {
    std::vector<int> runs(GENERATE(0, 1, 500));
    engine::ParallelJob job(
        runs.size(), [&runs](std::size_t task, int /*thread*/) { ++runs[task]; }, 3);
    CHECK(job.takeFinished(never).size() == runs.size());
    CHECK(job.isDone());
    CHECK(std::ranges::count(runs, 1) == std::ssize(runs));
}

TEST_CASE("what a task throws reaches the owner of the job") {
    engine::ParallelJob job(
        4, [](std::size_t /*task*/, int /*thread*/) { throw std::runtime_error("no"); });
    CHECK_THROWS_WITH(job.takeFinished(never), "no");
}
